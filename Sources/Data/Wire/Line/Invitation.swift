import DragKitSystem
import Foundation

/// What a drag gives out so that a DragKit program can reach its direct line. See `docs/direct-line.md`.
package struct Invitation: Sendable {
  private static let version = "1"
  private static let socketPrefix = "dragkit-"
  private static let packing = "Packed"

  let socketName: String
  let token: String
  /// Whether the source understands the packed calls.
  let offersPacking: Bool

  /// Creates an invitation that nobody can guess.
  init() {
    socketName = Self.socketPrefix + Self.randomDigits()
    token = Self.randomDigits()
    offersPacking = true
  }

  /// Reads an invitation. It can name no socket but one of DragKit's.
  package init(data: Data) throws {
    let lines = String(decoding: data.prefix(1024), as: UTF8.self).split(separator: "\n").map(String.init)
    guard lines.count >= 3, lines[0].split(separator: " ").contains(Self.version[...]) else {
      throw Failure("the source does not speak version \(Self.version) of the line")
    }
    socketName = lines[1]
    token = lines[2]
    offersPacking = lines.dropFirst(3).contains(Self.packing)
    guard socketName.hasPrefix(Self.socketPrefix),
      Self.areDigits(socketName.dropFirst(Self.socketPrefix.count)),
      Self.areDigits(token[...])
    else { throw Failure("the invitation is malformed") }
  }

  var data: Data { Data("\(Self.version)\n\(socketName)\n\(token)\n\(Self.packing)\n".utf8) }

  /// Compares in a time that does not depend on how much of the guess is right.
  func accepts(token guess: String) -> Bool {
    guess.utf8.count == token.utf8.count && zip(guess.utf8, token.utf8).reduce(0) { $0 | ($1.0 ^ $1.1) } == 0
  }

  private static func randomDigits() -> String {
    (0..<32).map { _ in String(Int.random(in: 0..<16), radix: 16) }.joined()
  }

  private static func areDigits(_ text: Substring) -> Bool {
    text.utf8.count == 32 && text.utf8.allSatisfy("0123456789abcdef".utf8.contains)
  }
}
