import DragKit

/// What one drag offered, and what came of loading it. Its field names are those of `--json`.
struct Report: Encodable {
  struct Item: Encodable {
    var name: String?
    var types: [Load] = []
  }

  struct Load: Encodable {
    var identifier: String
    var mimeType: String?
    var isFile: Bool
    /// Is absent for a folder, and for a load that failed.
    var bytes: Int?
    var milliseconds = 0.0
    var error: String?

    fileprivate var text: String {
      let outcome = error ?? bytes.map { "\($0) bytes\(isFile ? " in a file" : "")" } ?? "a folder"
      return "\(identifier)\(mimeType.map { " (\($0))" } ?? ""): \(outcome), \(milliseconds) ms"
    }
  }

  var mimeTypes: [String]
  var usesDirectLine: Bool
  var items: [Item] = []

  var json: String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    // JSON escapes only some of the characters that a terminal obeys.
    return Terminal.visible(String(decoding: (try? encoder.encode(self)) ?? Data(), as: UTF8.self))
  }

  var text: String {
    let offered = [mimeTypes.isEmpty ? "Pasted" : "Offered as"] + mimeTypes.map { "  \($0)" }
    let made = items.enumerated().flatMap { index, item in
      ["Item \(index + 1)\(item.name.map { ": \($0)" } ?? "")"] + item.types.map { "  \($0.text)" }
    }
    let notes =
      items.isEmpty
      ? ["No items can be made of these."] : usesDirectLine ? ["The items came over the direct line."] : []
    return (offered + made + notes + [""]).map { Terminal.visible($0) }.joined(separator: "\n")
  }
}
