import Foundation

extension TransferPlan {
  /// Returns how a value would be read from an item, or `nil` if it cannot be.
  package func route(from provider: NSItemProvider) -> Route? { bestReading(of: provider)?.route }

  /// Returns the reading of the first importer that can read an item, and the route that it takes.
  func bestReading(of provider: NSItemProvider) -> (reading: Reading<Item>, route: Route)? {
    for importer in importers {
      if let reading = importer.reading(provider) {
        return (reading, importer.route(reading: reading.source.type))
      }
    }
    return nil
  }

  /// Returns whether a route gives all of the value whose exports an item has.
  ///
  /// A value is whole in the representation that its own type reads it back from. A title or a picture of it, which
  /// only goes out, is not. Nor is a proxy or plain text, which may only name it, until its own type has read that.
  func isWhole(by route: Route, from provider: NSItemProvider, exporting exports: [Export]) -> Bool {
    let direct = exports.filter { !$0.isProxy }.map(\.representation.type)
    let read = importers.lazy.filter { !$0.isProxy }.compactMap { $0.reading(provider)?.source.type }
    let own = read.first(where: direct.contains)
    let best = exports.first(where: \.isListed)?.representation.type
    guard route.type == own ?? best else { return false }

    let isReadBack = route.valueTypes.contains(ObjectIdentifier(Item.self))
    guard !isReadBack, Item.self != String.self else { return true }
    // Any other type may decode only a part.
    let isUndecoded = route.valueTypes.prefix(1).allSatisfy { $0 == ObjectIdentifier(Data.self) }
    return isUndecoded && own == best && !route.type.conforms(to: .plainText)
  }
}
