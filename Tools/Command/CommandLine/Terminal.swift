import DragKit
import DragKitSystem
import Synchronization

/// The command's output. Other programs choose much of it, so nothing that a terminal would obey reaches one.
@MainActor
enum Terminal {
  private nonisolated static let isOutputATerminal = isatty(STDOUT_FILENO) != 0
  private static let output = FileDescriptor(owning: STDOUT_FILENO, name: "standard output")
  /// The records that are yet to be written.
  private nonisolated static let pending = Mutex<[UInt8]>([])
  private static var isShowingProgress = false

  static func write(_ text: String) {
    post(Array(text.utf8), ending: UInt8(ascii: "\n"))
    flush()
  }

  /// Prints one record in a moment, together with any that follow it closely. A pipe or a file gets the exact bytes.
  nonisolated static func post(_ bytes: [UInt8], ending: UInt8) {
    let record =
      isOutputATerminal ? Array(visible(String(decoding: bytes, as: UTF8.self), keeping: "\n\t").utf8) : bytes
    let isFirst = pending.withLock { pending in
      defer {
        pending += record
        pending.append(ending)
      }
      return pending.isEmpty
    }
    if isFirst { DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(10)) { flush() } }
  }

  /// Takes away any line of progress, and prints the records that have been posted.
  static func flush() {
    clearProgress()
    let records = pending.withLock { exchange(&$0, with: []) }
    do { try output.write(Data(records)) } catch { fail(error) }
  }

  static func complain(_ error: any Error) {
    flush()
    writeToErrors("dragkit: \(visible(error.explanation))\n")
  }

  static func fail(_ error: any Error) -> Never {
    complain(error)
    Interruption.stopAll()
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

  private static func clearProgress() {
    guard isShowingProgress else { return }
    isShowingProgress = false
    writeToErrors("\r\u{1B}[K")
  }

  /// Returns text in which each control character is spelled out, as JSON would spell it.
  nonisolated static func visible(_ text: String, keeping kept: String = "") -> String {
    func isSpelledOut(_ scalar: Unicode.Scalar) -> Bool {
      let isControl = scalar.value < 0x20 || (0x7F...0x9F).contains(scalar.value)
      return isControl && !kept.unicodeScalars.contains(scalar)
    }
    guard text.unicodeScalars.contains(where: isSpelledOut) else { return text }
    return text.unicodeScalars.map { isSpelledOut($0) ? String(format: "\\u%04x", $0.value) : String($0) }
      .joined()
  }

  private static func writeToErrors(_ text: String) {
    try? FileHandle.standardError.write(contentsOf: Data(text.utf8))
  }
}
