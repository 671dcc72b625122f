import DragKitSystem
import Foundation

extension Data: Transferable {
  /// Bytes go out as `public.data`, and can be made from any item that has contents.
  public static var transferRepresentation: some TransferRepresentation { PlannedRepresentation(plan) }

  private static var plan: TransferPlan<Data> {
    var plan = TransferPlan<Data>(exporting: .data, encode: { $0 })
    // It is made out of an item's bytes, as a proxy is, and so says nothing of which type is the item's own.
    plan.importers = [Importer<Data>(of: .data) { $0 }.map { $0 }]
    return plan
  }
}

extension String: Transferable {
  /// A string goes out as UTF-8, and can be made from any plain text.
  public static var transferRepresentation: some TransferRepresentation { PlannedRepresentation(plan) }

  private static var plan: TransferPlan<String> {
    var plan = TransferPlan<String>(
      of: NSString.self, types: [.utf8PlainText], writing: { $0 as NSString }, reading: { $0 as String })
    plan.exports = { text in
      var representation = DragKitItems.Representation(type: .utf8PlainText, make: { .data(Data(text.utf8)) })
      representation.original = .text(text)
      return [Export(representation)]
    }
    return plan
  }
}

extension URL: Transferable {
  /// A URL goes out as itself. That of a file takes the file with it, and arrives naming the original.
  public static var transferRepresentation: some TransferRepresentation { PlannedRepresentation(plan) }

  private static var plan: TransferPlan<URL> {
    TransferPlan(
      exportedTypes: [(.url, .all), (.fileURL, .all)],
      exports: { $0.exportsOfFile + [Export(.init(of: $0))] },
      importers: [Importer(types: [.url, .fileURL]) { $0.readingOfURL() }])
  }

  /// What a file's URL has on offer ahead of `public.file-url`.
  private var exportsOfFile: [Export] {
    guard let path = FilePath(self) else { return [] }
    var contents = Export(.init(contentsOf: path, type: nil, opensInPlace: true))
    contents.suggestedName = path.name
    contents.isListed = false
    return [contents, Export(.init(of: self, type: .url))]
  }
}

extension AttributedString: Transferable {
  /// The text goes out as HTML, with its links, and as plain text. It is made from plain text.
  public static var transferRepresentation: some TransferRepresentation {
    DataRepresentation<AttributedString>(exportedContentType: .html) { Data($0.html.utf8) }
    ProxyRepresentation<AttributedString, String>(
      exporting: { String($0.characters) }, importing: { AttributedString($0) })
  }

  private var html: String {
    runs[\.link].map { link, range in
      let words = String(characters[range]).escapedAsHTML
      return link.map { "<a href=\"\($0.absoluteString.escapedAsHTML)\">\(words)</a>" } ?? words
    }.joined()
  }
}

extension TransferPlan {
  /// Creates the plan of a value that an item provider's class stands for.
  ///
  /// It lists the class's own types, unless it is given others to list.
  package init<Object: NSItemProviderReading & NSItemProviderWriting>(
    of _: Object.Type, types: [UTType]? = nil, writing: @escaping @Sendable (Item) -> Object,
    reading: @escaping @Sendable (Object) -> Item
  ) {
    let finish: @Sendable (any NSItemProviderReading) throws -> Item = { object in
      guard let object = object as? Object else { throw Failure("it is a \(type(of: object))") }
      return reading(object)
    }
    let written = types ?? Object.writableTypeIdentifiersForItemProvider.map(UTType.init(unchecked:))
    let read = types ?? Object.readableTypeIdentifiersForItemProvider.map(UTType.init(unchecked:))
    exportedTypes = written.map { ($0, .all) }
    exports = { NSItemProvider(object: writing($0)).exports }
    importers = [
      Importer(
        types: read, reading: { $0.reading(ofClass: Object.self)?.map(finish) },
        refusal: { $0.refusal(by: Object.self)?.map(finish) })
    ]
  }
}
