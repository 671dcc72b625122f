import Foundation

/// One entry of a card, such as `item1.TEL;TYPE=CELL:555 0100`, as vCard 3.0 would have it.
package struct VCardProperty: Equatable, Sendable {
  struct Parameter: Equatable {
    /// In capitals.
    let name: String
    let value: String
  }

  /// The most bytes that a line should have.
  private static let lineLength = 75

  /// Ties properties together, as a number and its label. It is in lower case.
  var group: String?
  /// In capitals.
  let name: String
  var parameters: [Parameter] = []
  /// The value, with its escapes.
  var value: String
  /// Where it was read.
  var line = 0

  /// The value as one text.
  var text: String { components.joined(separator: ";") }

  /// The parts of the value that semicolons set apart.
  var components: [String] {
    var parts = [""]
    var scalars = value.unicodeScalars[...]
    while let scalar = scalars.popFirst() {
      switch scalar {
      case ";": parts.append("")
      case "\\": parts[parts.count - 1] += Self.unescaped(scalars.popFirst())
      default: parts[parts.count - 1].unicodeScalars.append(scalar)
      }
    }
    return parts
  }

  subscript(parameter name: String) -> String? { parameters.first { $0.name == name }?.value }

  /// The property as it is written, with CRLF after each line.
  var foldedLines: String {
    let head = [group, name].compactMap(\.self).joined(separator: ".")
    let whole = ([head] + parameters.map(\.written)).joined(separator: ";") + ":" + value
    var folded = ""
    var length = 0
    for scalar in whole.unicodeScalars {
      if length + scalar.utf8.count > Self.lineLength {
        folded += "\r\n "
        length = 1
      }
      folded.unicodeScalars.append(scalar)
      length += scalar.utf8.count
    }
    return folded + "\r\n"
  }

  /// Google escapes colons and quotes too. Before anything else, a backslash is taken to be part of the text.
  private static func unescaped(_ scalar: Unicode.Scalar?) -> String {
    switch scalar {
    case nil: "\\"
    case "n", "N": "\n"
    case let scalar?: ("\\,;:\"".unicodeScalars.contains(scalar) ? "" : "\\") + String(scalar)
    }
  }
}

extension VCardProperty {
  /// Creates a property of one text, or of several parts.
  package init(_ name: String, _ components: String...) {
    let escaped = components.map { $0.escaping("\\,;") }
    self.init(name: name, value: escaped.joined(separator: ";"))
  }
}

extension VCardProperty.Parameter {
  fileprivate var written: String {
    value.contains { ",;:".contains($0) } ? "\(name)=\"\(value)\"" : "\(name)=\(value)"
  }
}

extension String {
  /// Puts a backslash before each of some ASCII characters, even one that has an accent on it, and writes each line
  /// break as `\n`.
  ///
  /// - Parameter exemption: A character before which none is escaped.
  func escaping(_ special: String, exceptBefore exemption: Unicode.Scalar? = nil) -> String {
    var result = ""
    var rest = unicodeScalars[...]
    while let scalar = rest.popFirst() {
      switch scalar {
      case "\r" where rest.first == "\n": continue
      case "\r", "\n": result += "\\n"
      default:
        if special.unicodeScalars.contains(scalar), exemption == nil || rest.first != exemption {
          result += "\\"
        }
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}
