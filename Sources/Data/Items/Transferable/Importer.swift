import Foundation

/// One way of making a ``Transferable`` value from an item.
struct Importer<Item: Sendable>: Sendable {
  let types: [UTType]
  /// Returns how the item would be read, or `nil` if it has none of the types.
  let reading: @Sendable (NSItemProvider) -> Reading<Item>?
  /// Returns a reading that fails with a better reason than that the item has none of the types.
  var refusal: @Sendable (NSItemProvider) -> Reading<Item>? = { _ in nil }
  /// The types of the values that are made in turn, of which the last is `Item`.
  var valueTypes = [ObjectIdentifier(Item.self)]

  /// Whether it makes the value out of another.
  var isProxy: Bool { valueTypes.count > 1 }

  func route(reading type: UTType) -> Route {
    var route = Route(type)
    route.valueTypes = valueTypes
    return route
  }

  func map<Other>(_ convert: @escaping @Sendable (Item) throws -> Other) -> Importer<Other> {
    changingReadings { $0.map(convert) }
  }

  /// Does the same with a conversion that may suspend, which costs each load a task.
  func mapInTask<Other>(_ convert: @escaping @Sendable (Item) async throws -> Other) -> Importer<Other> {
    changingReadings { $0.mapInTask(convert) }
  }

  private func changingReadings<Other>(_ change: @escaping @Sendable (Reading<Item>) -> Reading<Other>)
    -> Importer<Other>
  {
    Importer<Other>(
      types: types, reading: { reading($0).map(change) }, refusal: { refusal($0).map(change) },
      valueTypes: valueTypes + [ObjectIdentifier(Other.self)])
  }
}

extension Importer {
  /// Creates an importer of an item's bytes. `decode` may block.
  init(of type: UTType, decode: @escaping @Sendable (Data) throws -> Item) {
    self.init(types: [type]) { provider in
      provider.representation(conformingTo: type).map { Reading(bytesOf: $0, decode: decode) }
    }
  }
}
