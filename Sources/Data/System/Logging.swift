import Foundation
import Synchronization

/// Tells the programmer, on standard error, about something that the program carries on from.
package func warn(_ message: String) {
  try? FileHandle.standardError.write(contentsOf: Data("DragKit: \(message.withoutControlCharacters)\n".utf8))
}

/// The log of offers, choices and loads that `DRAGKIT_DEBUG=1` turns on. Nothing dragged may go in it.
package enum DebugLog {
  private static let isEnabled = Atomic(
    !["", "0"].contains(ProcessInfo.processInfo.environment["DRAGKIT_DEBUG"] ?? ""))
  private static let start = ContinuousClock.now

  package static var isOn: Bool { isEnabled.load(ordering: .relaxed) }

  package static func turnOn() { isEnabled.store(true, ordering: .relaxed) }

  package static func note(_ message: @autoclosure () -> String) {
    guard isOn else { return }
    warn(String(format: "[%9.3f] ", start.duration(to: .now) / .seconds(1)) + message())
  }
}

extension String {
  /// The text with `?` for each character that a terminal would obey, since other programs choose some of it.
  package var withoutControlCharacters: String {
    String(UnicodeScalarView(unicodeScalars.map { $0.properties.generalCategory == .control ? "?" : $0 }))
  }
}
