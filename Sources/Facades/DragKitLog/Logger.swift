@_exported import Foundation

/// How much a message matters.
public struct OSLogType: Equatable, Sendable {
  /// It is of use only while developing.
  public static let debug = Self(name: "debug")
  /// It is helpful, but not needed.
  public static let info = Self(name: "info")
  /// It may help to explain a failure.
  public static let `default` = Self(name: "notice")
  /// Something has failed.
  public static let error = Self(name: "error")
  /// The program has a bug.
  public static let fault = Self(name: "fault")

  fileprivate let name: String
}

/// A named source of messages, which go to standard error.
public final class OSLog: Sendable {
  /// The log that has no name.
  public static let `default` = OSLog(subsystem: "", category: "")

  private let category: String

  /// Creates a log whose messages begin with its category.
  public init(subsystem: String, category: String) { self.category = category }

  fileprivate func write(_ message: String, as type: OSLogType) {
    let line = "\(category.isEmpty ? "" : "\(category) ")\(type.name): \(message)\n"
    try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
  }
}

/// Writes a message whose specifiers, such as `%@` or `%{public}d`, stand for the arguments.
// swift-format-ignore: AlwaysUseLowerCamelCase
public func os_log(
  _ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...
) {
  var rest = arguments[...]
  let text = "\(message)".replacing(/%%|%(\{[^}]*\})?[-+ #.\d]*[hlqz]*[@a-zA-Z]/) { specifier in
    specifier.0 == "%%" ? "%" : rest.popFirst().map { "\($0)" } ?? String(specifier.0)
  }
  log.write(text, as: type)
}

/// Whether a value may be shown. Standard error is the user's own, so every value is.
public enum OSLogPrivacy: Sendable {
  case auto, `public`, `private`, sensitive
}

extension DefaultStringInterpolation {
  /// Adds a value to a message.
  public mutating func appendInterpolation(_ value: Any, privacy: OSLogPrivacy) { appendInterpolation(value) }
}

/// Writes messages to a log.
public struct Logger: Sendable {
  private let log: OSLog

  /// Creates a logger whose messages begin with a category.
  public init(subsystem: String = "", category: String = "") {
    log = OSLog(subsystem: subsystem, category: category)
  }

  /// Writes a message of any level.
  public func log(level: OSLogType = .default, _ message: String) { log.write(message, as: level) }
  /// Writes a message of the level `debug`.
  public func debug(_ message: String) { log(level: .debug, message) }
  /// Writes a message of the level `info`.
  public func info(_ message: String) { log(level: .info, message) }
  /// Writes a message of the default level.
  public func notice(_ message: String) { log(message) }
  /// Writes a message of the level `error`.
  public func warning(_ message: String) { log(level: .error, message) }
  /// Writes a message of the level `error`.
  public func error(_ message: String) { log(level: .error, message) }
  /// Writes a message of the level `fault`.
  public func fault(_ message: String) { log(level: .fault, message) }
}
