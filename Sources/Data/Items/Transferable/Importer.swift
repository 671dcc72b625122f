import Foundation

/// One way of making a ``Transferable`` value from an item.
struct Importer<Item: Sendable>: Sendable {
  /// What is left to do when the contents have been fetched. It runs in a task, since an app's importer may suspend.
  typealias Finish = @Sendable () async throws -> Item

  let types: [UTType]
  /// Returns how the item would be read, or `nil` if it has none of the types.
  let reading: @Sendable (NSItemProvider) -> Reading<Finish>?
  /// Returns a reading that fails with a better reason than that the item has none of the types.
  var refusal: @Sendable (NSItemProvider) -> Reading<Finish>? = { _ in nil }
  /// The types of the values that are made in turn, of which the last is `Item`.
  var valueTypes = [ObjectIdentifier(Item.self)]

  /// Whether it makes the value out of another.
  var isProxy: Bool { valueTypes.count > 1 }

  func route(reading type: UTType) -> Route {
    var route = Route(type)
    route.valueTypes = valueTypes
    return route
  }

  func map<Other>(_ convert: @escaping @Sendable (Item) async throws -> Other) -> Importer<Other> {
    let chain: @Sendable (@escaping Finish) -> Importer<Other>.Finish = { finish in
      { try await convert(finish()) }
    }
    return Importer<Other>(
      types: types, reading: { reading($0)?.map(chain) }, refusal: { refusal($0)?.map(chain) },
      valueTypes: valueTypes + [ObjectIdentifier(Other.self)])
  }
}

extension Importer {
  /// Creates an importer of an item's bytes. `decode` may block.
  init(of type: UTType, decode: @escaping @Sendable (Data) throws -> Item) {
    self.init(types: [type]) { provider in
      provider.representation(conformingTo: type).map { source in
        Reading(source: source) { payload, meter in
          let item = try decode(payload.data(of: source.type, meter: meter))
          return { item }
        }
      }
    }
  }
}
