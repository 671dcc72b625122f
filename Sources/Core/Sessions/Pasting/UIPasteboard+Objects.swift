import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation
import Synchronization

// Each setter replaces all that the pasteboard holds. A singular getter looks at the first item alone, and a
// plural one skips the items that lack the type.
extension UIPasteboard {
  /// The text of the first item.
  public var string: String? {
    get { objects(NSString.self, limit: 1)?.first as String? }
    set { strings = newValue.map { [$0] } }
  }

  /// The text of each item that has some.
  public var strings: [String]? {
    get { objects(NSString.self)?.map { $0 as String } }
    set { setValues(newValue) }
  }

  /// The URL of the first item. That of a copied file names the file.
  public var url: URL? {
    get { objects(NSURL.self, limit: 1)?.first as URL? }
    set { urls = newValue.map { [$0] } }
  }

  /// The URL of each item that has one.
  public var urls: [URL]? {
    get { objects(NSURL.self)?.map { $0 as URL } }
    set { setValues(newValue) }
  }

  /// The image of the first item.
  public var image: UIImage? {
    get { objects(UIImage.self, limit: 1)?.first }
    set { images = newValue.map { [$0] } }
  }

  /// The image of each item that has one.
  public var images: [UIImage]? {
    get { objects(UIImage.self) }
    set { setValues(newValue) }
  }

  /// The colour of the first item.
  public var color: UIColor? {
    get { objects(UIColor.self, limit: 1)?.first }
    set { colors = newValue.map { [$0] } }
  }

  /// The colour of each item that has one.
  public var colors: [UIColor]? {
    get { objects(UIColor.self) }
    set { setValues(newValue) }
  }

  /// Whether any item has text. Nothing is loaded.
  public var hasStrings: Bool { has(NSString.self) }
  /// Whether any item has a URL. Nothing is loaded.
  public var hasURLs: Bool { has(NSURL.self) }
  /// Whether any item has an image. Nothing is loaded.
  public var hasImages: Bool { has(UIImage.self) }
  /// Whether any item has a colour. Nothing is loaded.
  public var hasColors: Bool { has(UIColor.self) }

  /// The items, as providers. Those that are set are loaded only when somebody pastes.
  public var itemProviders: [NSItemProvider] {
    get { currentItems.map(\.provider) }
    set { setItemProviders(newValue, localOnly: false, expirationDate: nil) }
  }

  /// Replaces the items. See ``OptionsKey`` for the options.
  public func setItemProviders(_ itemProviders: [NSItemProvider], localOnly: Bool, expirationDate: Date?) {
    replace(
      with: itemProviders.map(PasteboardItem.init), reach: localOnly ? .thisMachine : .anywhere,
      expiring: expirationDate)
  }

  /// Replaces the items with one for each object.
  public func setObjects(_ objects: [any NSItemProviderWriting]) {
    setObjects(objects, localOnly: false, expirationDate: nil)
  }

  /// Replaces the items with one for each object. See ``OptionsKey`` for the options.
  public func setObjects(_ objects: [any NSItemProviderWriting], localOnly: Bool, expirationDate: Date?) {
    setItemProviders(
      objects.map(NSItemProvider.init(object:)), localOnly: localOnly, expirationDate: expirationDate)
  }

  /// Replaces the items with one for each value, such as a `String` or a `URL`.
  public func setObjects<T>(_ objects: [T])
  where T: _ObjectiveCBridgeable, T._ObjectiveCType: NSItemProviderWriting {
    setObjects(objects, localOnly: false, expirationDate: nil)
  }

  /// Replaces the items with one for each value. See ``OptionsKey`` for the options.
  public func setObjects<T>(_ objects: [T], localOnly: Bool, expirationDate: Date?)
  where T: _ObjectiveCBridgeable, T._ObjectiveCType: NSItemProviderWriting {
    let bridged: [any NSItemProviderWriting] = objects.map { $0._bridgeToObjectiveC() }
    setObjects(bridged, localOnly: localOnly, expirationDate: expirationDate)
  }

  /// Loads an object from each item that can supply the class. It throws if any of them fails.
  public func loadObjects<Object: NSItemProviderReading>(ofClass aClass: Object.Type) async throws -> [Object]
  {
    try await LoadBatch.values(of: loadItemProviders(), loading: NSItemProvider.loader(ofClass: aClass))
      .compactMap { $0 as? Object }
  }

  /// Loads a value such as a `String` or a `URL` from each item that can supply one.
  public func loadObjects<Value: _ObjectiveCBridgeable & SendableMetatype>(ofClass: Value.Type) async throws
    -> [Value]
  where Value._ObjectiveCType: NSItemProviderReading {
    guard Value.self != URL.self else {
      let urls = try await LoadBatch.values(of: loadItemProviders(), loading: NSItemProvider.loaderOfURLs)
      return urls as? [Value] ?? []
    }
    return try await loadObjects(ofClass: Value._ObjectiveCType.self).compactMap { Value(loaded: $0) }
  }

  private func has(_ aClass: any NSItemProviderReading.Type) -> Bool {
    currentItems.contains { $0.provider.canLoadObject(ofClass: aClass) }
  }

  private func setValues(_ values: [Any]?) { items = (values ?? []).map { [Self.typeAutomatic: $0] } }

  private func objects<Object: NSItemProviderReading>(_ aClass: Object.Type, limit: Int = .max) -> [Object]? {
    let deadline = ContinuousClock.now + timeout
    let items = currentItems.prefix(limit).filter { $0.provider.canLoadObject(ofClass: aClass) }
    let given = items.map { item in
      aClass.readableTypeIdentifiersForItemProvider.compactMap { item.values[$0] as? Object }.first
    }
    let missing = zip(items, given).filter { $1 == nil }.map(\.0.provider)
    var loaded = (missing.isEmpty ? [] : load(aClass, from: missing, until: deadline))[...]
    let found = given.compactMap { $0 ?? loaded.removeFirst() as? Object }
    return found.isEmpty ? nil : found
  }

  /// Loads an object from each item, side by side. One that fails or is late is `nil`.
  private func load(
    _ aClass: any NSItemProviderReading.Type, from items: [NSItemProvider],
    until deadline: ContinuousClock.Instant
  ) -> [(any NSItemProviderReading)?] {
    let (ends, end) = AsyncStream<Void>.makeStream()
    let state = Mutex(
      (
        objects: [Unchecked<any NSItemProviderReading>?](repeating: nil, count: items.count),
        remaining: items.count
      ))
    let loads = items.enumerated().map { index, item in
      item.loadObject(reading: aClass) { @Sendable result in
        if case .failure(let error) = result, LoadFailure(error) != .cancelled {
          warn("could not read the pasteboard: \(error.explanation)")
        }
        let object = (try? result.get()).map(Unchecked.init)
        let isLast = state.withLock {
          $0.objects[index] = object
          $0.remaining -= 1
          return $0.remaining == 0
        }
        if isLast { end.finish() }
      }
    }
    let isInTime = wait(until: deadline) {
      for await _ in ends {}
      return true
    }
    if isInTime == nil { for load in loads { load.cancel() } }
    return state.withLock { $0.objects }.map { $0?.value }
  }

  /// Waits for a load, and returns `nil` if it fails or is late.
  func wait<Value>(
    until deadline: ContinuousClock.Instant, for load: @escaping @Sendable () async throws -> Value
  ) -> Value? {
    do {
      return try MainThreadWork.wait(until: deadline, for: load)
    } catch {
      warn("could not read the pasteboard: \(error.explanation)")
      return nil
    }
  }
}
