import DragKit
import DragKitSystem

/// The command's output. Other programs choose much of it, so nothing that a terminal would obey reaches one.
@MainActor
enum Terminal {
  private static let output = FileDescriptor(owning: STDOUT_FILENO, name: "standard output")
  private static var isShowingProgress = false

  static func write(_ text: String) { write(Array(text.utf8), ending: UInt8(ascii: "\n")) }

  /// Prints one record. A pipe or a file gets the exact bytes.
  static func write(_ bytes: [UInt8], ending: UInt8) {
    clearProgress()
    let record =
      isatty(STDOUT_FILENO) == 0
      ? bytes : Array(visible(String(decoding: bytes, as: UTF8.self), keeping: "\n\t").utf8)
    do { try output.write(Data(record + [ending])) } catch { fail(error) }
  }

  static func complain(_ error: any Error) {
    clearProgress()
    writeToErrors("dragkit: \(visible(error.explanation))\n")
  }

  static func fail(_ error: any Error) -> Never {
    complain(error)
    exit(((error as? CommandError)?.status ?? .failedTransfer).rawValue)
  }

  /// Keeps a line of progress on standard error, if that is a terminal.
  static func showProgress(_ fraction: Double, of name: String) {
    guard isatty(STDERR_FILENO) != 0 else { return }
    isShowingProgress = true
    writeToErrors(
      "\r\(String(format: "%3d%%", Int(saturating: fraction * 100))) \(visible(String(name.prefix(60))))\u{1B}[K"
    )
  }

  static func clearProgress() {
    guard isShowingProgress else { return }
    isShowingProgress = false
    writeToErrors("\r\u{1B}[K")
  }

  /// Returns text in which each control character is spelled out, as JSON would spell it.
  nonisolated static func visible(_ text: String, keeping kept: String = "") -> String {
    text.unicodeScalars.map {
      $0.properties.generalCategory == .control && !kept.unicodeScalars.contains($0)
        ? String(format: "\\u%04x", $0.value) : String($0)
    }.joined()
  }

  private static func writeToErrors(_ text: String) {
    try? FileHandle.standardError.write(contentsOf: Data(text.utf8))
  }
}
