import Foundation

extension NSItemProvider {
  /// The domain of the errors that loads end with.
  public static let errorDomain = "NSItemProviderErrorDomain"

  /// The codes of errors in ``errorDomain``.
  public enum ErrorCode: Int, Sendable {
    case unknownError = -1
    /// The representation could not be produced. The cause is under `NSUnderlyingErrorKey`.
    case itemUnavailableError = -1000
    /// The value is not of the class that was asked for.
    case unexpectedValueClassError = -1100
    /// The item has no type that the class can read.
    case unavailableCoercionError = -1200
  }

  /// How an item is best shown in a document.
  public enum PreferredPresentationStyle: Int, Sendable {
    case unspecified, inline, attachment
  }

  /// Receives an item or an error.
  public typealias CompletionHandler = @Sendable ((any NSSecureCoding)?, (any Error)?) -> Void

  /// Produces an item. Its arguments are the completion, the class wanted (always `nil` here) and the options.
  public typealias LoadHandler = @Sendable (CompletionHandler?, AnyClass?, [AnyHashable: Any]?) -> Void
}

/// How a file representation may be read.
public struct NSItemProviderFileOptions: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// A consumer may be given the original file.
  public static var openInPlace: NSItemProviderFileOptions { Self(rawValue: 1) }
}

/// Who may see a representation.
public enum NSItemProviderRepresentationVisibility: Int, Sendable {
  /// Every program.
  case all = 0
  /// This process alone, since Linux has no developer teams.
  case team = 1
  /// This process alone.
  case ownProcess = 3
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The option of `loadPreviewImage` that holds the size wanted, as an `NSValue`.
public let NSItemProviderPreferredImageSizeKey = "NSItemProviderPreferredImageSize"
