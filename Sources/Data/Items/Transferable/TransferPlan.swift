import DragKitSystem
import Foundation

/// What a list of representations comes to: the ways out of a value, and the ways back into one.
package struct TransferPlan<Item: Sendable>: Sendable {
  /// The types that some value may be exported as.
  var exportedTypes: [(type: UTType, visibility: NSItemProviderRepresentationVisibility)] = []
  /// Returns what one value has on offer, best first. It produces nothing yet.
  var exports: @Sendable (Item) -> [Export] = { _ in [] }
  /// The preferred one is first.
  var importers: [Importer<Item>] = []

  /// Returns an item that promises each of a value's exports. The first of each type wins.
  package func makeProvider(for item: Item) -> NSItemProvider {
    let provider = NSItemProvider()
    register(item, in: provider)
    return provider
  }

  /// Promises each of a value's exports. An item that had no types before is then that value.
  func register(_ item: Item, in provider: NSItemProvider) {
    let exports = exports(item)
    provider.withContents { contents in
      guard contents.representations.isEmpty else { return }
      contents.judgeOfRoutes = { isWhole(by: $0, from: $1, exporting: exports) }
    }
    provider.register(exports)
  }

  /// Returns whether an item has a type that can be imported.
  package func canLoad(from provider: NSItemProvider) -> Bool {
    importers.contains { $0.reading(provider) != nil }
  }

  /// Starts loading a value with the first importer for which an item has a type.
  package func load(from provider: NSItemProvider, completion: @escaping NSItemProvider.Completion<Item>)
    -> Progress
  {
    if let load = startLoading(from: provider, completion: completion) { return load.makeProgress() }
    let refusal = importers.lazy.compactMap { $0.refusal(provider) }.first
    let subject = LoadSubject.value(Item.self, from: refusal?.source.type)
    return Load(provider, as: subject, reading: refusal, completion: completion).makeProgress()
  }

  /// Does the same for a batch, and returns `nil` if the item has no type that can be imported.
  @Sendable package func startLoading(
    from provider: NSItemProvider, completion: @escaping NSItemProvider.Completion<Item>
  ) -> (any RunningLoad)? {
    guard let (reading, route) = bestReading(of: provider) else { return nil }
    return Load(
      provider, as: .value(Item.self, from: route.type), reading: reading, by: route, completion: completion)
  }
}

extension TransferPlan {
  init(joining plans: [TransferPlan]) {
    exportedTypes = plans.flatMap(\.exportedTypes)
    exports = { item in plans.flatMap { $0.exports(item) } }
    importers = plans.flatMap(\.importers)
  }

  /// Creates a plan that exports one type, and imports none.
  init(
    exporting type: UTType, storage: Representation.Storage = .memory,
    produce: @escaping @Sendable (Item, Payload.Form) async throws -> Payload
  ) {
    exportedTypes = [(type, .all)]
    exports = { item in [Export(Representation(type: type, storage: storage) { try await produce(item, $0) })]
    }
  }

  /// Does the same for bytes that are made with no need of a task. `encode` may block.
  init(exporting type: UTType, encode: @escaping @Sendable (Item) throws -> Data) {
    exportedTypes = [(type, .all)]
    exports = { item in [Export(Representation(type: type, make: { .data(try encode(item)) }))] }
  }

  func changingExports(_ change: @escaping @Sendable (inout Export, Item) -> Void) -> TransferPlan {
    var plan = self
    plan.exports = { item in
      var changed = exports(item)
      for index in changed.indices { change(&changed[index], item) }
      return changed
    }
    return plan
  }

  /// Returns the exports alone, for a type that can be turned into this one.
  ///
  /// If that fails, the types are still on offer, so that whoever loads one hears why.
  func exporting<Other>(_ convert: @escaping @Sendable (Other) throws -> Item) -> TransferPlan<Other> {
    let plan = TransferPlan<Other>(exportedTypes: exportedTypes) { other in
      do {
        return exports(try convert(other))
      } catch {
        return exportedTypes.map {
          Export(Representation(type: $0.type, visibility: $0.visibility, failingWith: error))
        }
      }
    }
    return plan.changingExports { export, _ in export.isProxy = true }
  }

  /// Returns the importers alone, for a type that can be made from this one.
  func importing<Other>(_ convert: @escaping @Sendable (Item) throws -> Other) -> TransferPlan<Other> {
    TransferPlan<Other>(importers: importers.map { $0.map(convert) })
  }

  /// Does the same with a conversion that may suspend.
  func importingInTask<Other>(_ convert: @escaping @Sendable (Item) async throws -> Other) -> TransferPlan<
    Other
  > {
    TransferPlan<Other>(importers: importers.map { $0.mapInTask(convert) })
  }

  /// Returns the plan under the type that declared it, which the protocols do not tie to its representations' item.
  /// The two differ for a subclass.
  func cast<Other>() -> TransferPlan<Other> {
    if let same = self as? TransferPlan<Other> { return same }
    let mismatch = Failure("the representations of \(Other.self) are those of \(Item.self)")
    return TransferPlan<Other>(joining: [
      exporting { try ($0 as? Item) ?? { throw mismatch }() },
      importing { try ($0 as? Other) ?? { throw mismatch }() },
    ])
  }
}
