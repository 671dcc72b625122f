/// One path component that is safe to create, whoever suggested it.
///
/// It has no slash or control character, is neither `.` nor `..`, and fits the kernel's 255 bytes.
package struct FileName: Hashable, Sendable {
  /// Leaves room in 255 bytes for an extension and a number.
  private static let stemLimit = 220
  private static let extensionLimit = 16

  package private(set) var stem: String
  package private(set) var filenameExtension: String

  package var text: String { filenameExtension.isEmpty ? stem : "\(stem).\(filenameExtension)" }

  package init(_ suggestion: String) {
    let scalars = suggestion.unicodeScalars.map { scalar -> Unicode.Scalar in
      scalar == "/" || scalar.properties.generalCategory == .control ? "_" : scalar
    }
    let dot = scalars.lastIndex(of: ".") ?? 0
    let suffix = String(String.UnicodeScalarView(scalars.dropFirst(dot + 1)))
    let hasExtension =
      dot > 0 && (1...Self.extensionLimit).contains(suffix.utf8.count)
      && suffix.allSatisfy { $0.isLetter || $0.isNumber || $0 == "+" }
    filenameExtension = hasExtension ? suffix : ""
    var length = 0
    let kept = scalars.prefix(hasExtension ? dot : scalars.count).prefix {
      length += UTF8.width($0)
      return length <= Self.stemLimit
    }
    stem = kept.allSatisfy { $0 == "." || $0 == " " } ? "Untitled" : String(String.UnicodeScalarView(kept))
  }

  /// Returns the name with a number before its extension, as in "photo 2.png".
  package func numbered(_ number: Int) -> FileName {
    var name = self
    name.stem += " \(number)"
    return name
  }
}
