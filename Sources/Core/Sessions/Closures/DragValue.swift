/// A value that `onDrag` and `onDrop` can carry: a `String`, a `URL`, a `UIImage`, or a `Codable` type that names
/// its `UTType`. ``Transferable`` can do all that this can.
///
///     extension Card: DragValue {
///       static let dragCoding = DragCoding<Card>.json(UTType(exportedAs: "com.example.card"))
///     }
public protocol DragValue: Sendable {
  /// How the value is put into an item, and taken out of one.
  static var dragCoding: DragCoding<Self> { get }
}

/// How one type of value is put into an item, and taken out of one.
public struct DragCoding<Value: Sendable>: Sendable {
  package let makeProvider: @Sendable (Value) -> NSItemProvider
  /// Returns how a value would be read from an item, or `nil` if it cannot be.
  let route: @Sendable (NSItemProvider) -> Route?
  let load: @Sendable (NSItemProvider) async throws -> Value

  package func canLoad(_ provider: NSItemProvider) -> Bool { route(provider) != nil }
}

extension DragCoding where Value: Codable {
  /// Carries a value as JSON under a type. It is encoded only when a destination asks for it.
  public static func json(_ type: UTType) -> DragCoding {
    DragCoding { value in
      let provider = NSItemProvider()
      provider.register(
        Representation(type: type) { _, reply in
          reply(Result { .data(try JSONEncoder().encode(value)) })
          return nil
        })
      return provider
    } route: {
      $0.representation(conformingTo: type).map { Route($0.type) }
    } load: { provider in
      try await NSItemProvider.result { completion in
        provider.load(
          type, as: .data,
          convert: { payload, source, meter in
            try JSONDecoder().decode(Value.self, from: payload.data(of: source.type, meter: meter))
          }, completion: completion)
      }
    }
  }
}

extension String: DragValue {
  /// Carries the string as plain text.
  public static let dragCoding = DragCoding<String>(
    makeProvider: { NSItemProvider(object: $0 as NSString) },
    route: { $0.route(toObjectOf: NSString.self) },
    load: { try await $0.loadObject(ofClass: String.self) })
}

extension URL: DragValue {
  /// Carries a file's URL as that file, and any other as a link.
  public static let dragCoding = DragCoding<URL>(
    makeProvider: { NSItemProvider(contentsOf: $0, contentType: nil, openInPlace: true) },
    route: { $0.route(toObjectOf: NSURL.self) }, load: { try await $0.loadObject(ofClass: URL.self) })
}

extension UIImage: DragValue {
  /// Carries the image as a picture, and as a file to programs that want one.
  public static let dragCoding = DragCoding<UIImage>(
    makeProvider: { NSItemProvider(object: $0) }, route: { $0.route(toObjectOf: UIImage.self) },
    load: { try await $0.loadObject(ofClass: UIImage.self) })
}
