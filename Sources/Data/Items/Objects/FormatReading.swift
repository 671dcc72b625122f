import Foundation

/// A class that reads only some of the formats that conform to its readable types.
package protocol FormatReading: NSItemProviderReading {
  /// Returns whether a format can be read here. It is asked while a drag hovers, so it must be quick.
  static func canRead(_ type: UTType) -> Bool

  /// Returns why a format cannot be read, as a phrase that can follow a colon.
  static func reasonForNotReading(_ type: UTType) -> String

  /// Makes an instance. `type` is the representation's own, and not the readable type that it matched.
  static func object(from data: Data, offeredAs type: UTType) throws -> Self
}
