import DragKitSystem
import Foundation

extension NSItemProvider {
  /// Creates a provider that offers every type that an object can write.
  public convenience init(object: any NSItemProviderWriting) {
    self.init()
    registerObject(object, visibility: .all)
  }

  /// Promises each type that an object can write, leaving alone those already registered.
  ///
  /// A type is visible to other programs only if both `visibility` and the object allow it.
  public func registerObject(
    _ object: any NSItemProviderWriting, visibility: NSItemProviderRepresentationVisibility
  ) {
    let writer = Unchecked(object)
    for identifier in object.writableTypeIdentifiersForItemProvider {
      let own = object.itemProviderVisibilityForRepresentation(withTypeIdentifier: identifier)
      var representation = Representation(
        type: UTType(unchecked: identifier), visibility: visibility.narrowed(to: own)
      ) {
        _, reply in writer.value.write(identifier, to: reply)
      }
      representation.original = .object(writer)
      register(representation, replacing: false)
    }
    if let sized = object as? any UIItemProviderPresentationSizeProviding {
      preferredPresentationSize = sized.preferredPresentationSizeForItemProvider
    }
  }

  /// Promises each type that a class can write. `loadHandler` makes the object when a load needs it.
  @preconcurrency
  public func registerObject(
    ofClass aClass: any NSItemProviderWriting.Type, visibility: NSItemProviderRepresentationVisibility,
    loadHandler:
      @escaping @Sendable (@escaping @Sendable ((any NSItemProviderWriting)?, (any Error)?) -> Void) ->
      Progress?
  ) {
    for identifier in aClass.writableTypeIdentifiersForItemProvider {
      let own = aClass.itemProviderVisibilityForRepresentation(withTypeIdentifier: identifier)
      let representation = Representation(
        type: UTType(unchecked: identifier), visibility: visibility.narrowed(to: own)
      ) {
        _, reply in
        loadHandler { object, error in
          switch Result(object, error).map(Unchecked.init) {
          case .success(let writer): ThreadPool.resume { _ = writer.value.write(identifier, to: reply) }
          case .failure(let error): reply(.failure(error))
          }
        }
      }
      register(representation, replacing: false)
    }
  }

  /// Promises a value such as a `String` or a `URL`, which `loadHandler` makes when a load needs it.
  @preconcurrency
  public func registerObject<Value: _ObjectiveCBridgeable & SendableMetatype>(
    ofClass: Value.Type, visibility: NSItemProviderRepresentationVisibility,
    loadHandler: @escaping @Sendable (@escaping @Sendable (Value?, (any Error)?) -> Void) -> Progress?
  ) where Value._ObjectiveCType: NSItemProviderWriting {
    registerObject(ofClass: Value._ObjectiveCType.self, visibility: visibility) { completion in
      loadHandler { value, error in completion(value?._bridgeToObjectiveC(), error) }
    }
  }

  /// Returns whether the item has a type that the class can read. For an image, a decoder must be installed.
  public func canLoadObject(ofClass aClass: any NSItemProviderReading.Type) -> Bool {
    match(for: aClass) != nil
  }

  /// Returns whether the item can be loaded as a value such as a `String` or a `URL`.
  public func canLoadObject<Value: _ObjectiveCBridgeable>(ofClass: Value.Type) -> Bool
  where Value._ObjectiveCType: NSItemProviderReading {
    canLoadObject(ofClass: Value._ObjectiveCType.self)
  }

  /// Loads an object of a class from the type that the class prefers.
  @discardableResult @preconcurrency
  public func loadObject(
    ofClass aClass: any NSItemProviderReading.Type,
    completionHandler: @escaping @Sendable ((any NSItemProviderReading)?, (any Error)?) -> Void
  ) -> Progress {
    loadObject(reading: aClass) { completionHandler($0.value, $0.error) }
  }

  /// Loads a value such as a `String` or a `URL`.
  @discardableResult @preconcurrency
  public func loadObject<Value: _ObjectiveCBridgeable & SendableMetatype>(
    ofClass: Value.Type, completionHandler: @escaping @Sendable (Value?, (any Error)?) -> Void
  ) -> Progress where Value._ObjectiveCType: NSItemProviderReading {
    guard Value.self != URL.self else {
      return startLoadingURL { completionHandler($0.value as? Value, $0.error) }.makeProgress()
    }
    return loadObject(reading: Value._ObjectiveCType.self) {
      completionHandler($0.value.flatMap(Value.init(loaded:)), $0.error)
    }
  }

  package func loadObject(
    reading aClass: any NSItemProviderReading.Type,
    completion: @escaping Completion<any NSItemProviderReading>
  ) -> Progress {
    startLoading(aClass, by: reading(ofClass: aClass) ?? refusal(by: aClass), completion: completion)
      .makeProgress()
  }

  /// Returns what a batch loads objects of a class with.
  package static func loader(ofClass aClass: any NSItemProviderReading.Type)
    -> LoadBatch<any NSItemProviderReading>.Loader
  {
    { item, completion in
      item.reading(ofClass: aClass).map { item.startLoading(aClass, by: $0, completion: completion) }
    }
  }

  private func startLoading(
    _ aClass: any NSItemProviderReading.Type, by reading: Reading<any NSItemProviderReading>?,
    completion: @escaping Completion<any NSItemProviderReading>
  ) -> any RunningLoad {
    Load(
      self, as: .object(aClass), reading: reading,
      completion: fallingBack(for: aClass, from: reading?.source.type, completion))
  }

  func reading(ofClass aClass: any NSItemProviderReading.Type) -> Reading<any NSItemProviderReading>? {
    guard let (readable, source) = match(for: aClass) else { return nil }
    if case .object(let object) = source.original, let shared = object.value as? any ImmutableItem,
      type(of: shared) == aClass, shared.isLoadable
    {
      return Reading(inPlaceOf: source) { shared }
    }
    return Reading(bytesOf: source) { [type = source.type] data in
      try (aClass as? any FormatReading.Type)?.object(from: data, offeredAs: type)
        ?? aClass.object(withItemProviderData: data, typeIdentifier: readable)
    }
  }

  private func match(for aClass: any NSItemProviderReading.Type) -> (
    readable: String, source: Representation
  )? {
    let reader = aClass as? any FormatReading.Type
    let candidates = representations
    for readable in aClass.readableTypeIdentifiersForItemProvider {
      let wanted = UTType(unchecked: readable)
      let source = candidates.first { $0.type.conforms(to: wanted) && reader?.canRead($0.type) != false }
      if let source { return (readable, source) }
    }
    return nil
  }

  /// Returns a reading that fails with the reason why the class cannot read the item's format.
  func refusal(by aClass: any NSItemProviderReading.Type) -> Reading<any NSItemProviderReading>? {
    guard let reader = aClass as? any FormatReading.Type else { return nil }
    let readable = aClass.readableTypeIdentifiersForItemProvider.map(UTType.init(unchecked:))
    guard let type = readable.compactMap(representation(conformingTo:)).first?.type else { return nil }
    let error = LoadError(code: .unavailableCoercionError, reason: reader.reasonForNotReading(type))
    return Reading(source: Representation(type: type, failingWith: error)) { _, _ in throw error }
  }
}

extension NSItemProviderWriting {
  fileprivate func write(_ identifier: String, to reply: @escaping Representation.Reply) -> Progress? {
    loadData(withTypeIdentifier: identifier) { data, error in reply(Result(data, error).map(Payload.data)) }
  }
}

extension NSItemProviderRepresentationVisibility {
  fileprivate func narrowed(to other: Self) -> Self { rawValue > other.rawValue ? self : other }
}

extension _ObjectiveCBridgeable {
  /// Bridges an object that was loaded as this type's class.
  package init?(loaded object: any NSItemProviderReading) {
    guard let object = object as? _ObjectiveCType else { return nil }
    self = Self._unconditionallyBridgeFromObjectiveC(object)
  }
}
