/// A value with a type of its own, a file, and text.
struct Memo: Codable, Equatable, Transferable {
  static let type = UTType(exportedAs: "com.example.test-memo")

  var title: String
  var body = "words"

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: type)
    DataRepresentation(exportedContentType: .html) { "<p>\($0.body)</p>".bytes }
      .suggestedFileName { "\($0.title).html" }
    ProxyRepresentation(exporting: \.body, importing: { Memo(title: "Untitled", body: $0) })
  }
}

extension NSItemProvider {
  convenience init(transferring value: some Transferable) {
    self.init()
    register(value)
  }
}
