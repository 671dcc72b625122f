import Foundation
import Synchronization

/// One item, promised in several types and produced in one only when somebody asks.
///
///     let provider = NSItemProvider(object: "Hello" as NSString)
///     let text = try await provider.loadObject(ofClass: String.self)
///
/// Any thread may use a provider. Load handlers and completion handlers run on background threads.
/// It is `Sendable` because all its state is behind a lock; the compiler cannot check an open class.
open class NSItemProvider: NSObject, NSCopying, @unchecked Sendable {
  struct Contents {
    var representations: [Representation] = []
    var suggestedName: String?
    var presentationSize = CGSize.zero
    var presentationStyle = PreferredPresentationStyle.unspecified
    var previewImageHandler: LoadHandler?
    /// Returns whether a route gives all of the item.
    var judgeOfRoutes: (@Sendable (Route, NSItemProvider) -> Bool)?
  }

  /// A drop's provider shares this with the one that it stands for.
  private final class Storage: Sendable {
    let contents: Mutex<Contents>

    init(_ contents: Contents = Contents()) { self.contents = Mutex(contents) }
  }

  private let storage: Storage
  /// The drop that loads belong to, if a drop session handed out this provider.
  let transfer: Transfer?
  /// Which of that drop's items it is. A copy is none of them, since it can be changed.
  package let indexInDrop: Int?

  /// Creates a provider with no representations.
  public override init() {
    storage = Storage()
    transfer = nil
    indexInDrop = nil
    super.init()
  }

  /// Creates a provider that offers an object under one type.
  public init(item: (any NSSecureCoding)?, typeIdentifier: String?) {
    storage = Storage()
    transfer = nil
    indexInDrop = nil
    super.init()
    guard let item, let typeIdentifier else { return }
    register(Representation(type: UTType(unchecked: typeIdentifier), payload: .item(Unchecked(item))))
  }

  init(sharing other: NSItemProvider, transfer: Transfer?, indexInDrop: Int? = nil) {
    storage = other.storage
    self.indexInDrop = indexInDrop
    self.transfer = transfer
    super.init()
  }

  private init(_ contents: Contents, transfer: Transfer?) {
    storage = Storage(contents)
    self.transfer = transfer
    indexInDrop = nil
    super.init()
  }

  /// Creates a provider of representations whose types all differ.
  package convenience init(
    of representations: [Representation], named name: String? = nil, size: CGSize = .zero,
    style: PreferredPresentationStyle = .unspecified
  ) {
    self.init(
      Contents(
        representations: representations, suggestedName: name, presentationSize: size,
        presentationStyle: style),
      transfer: nil)
  }

  /// Returns whether the providers are the same item, as a source and a drop see it.
  package func sharesContents(with other: NSItemProvider) -> Bool { storage === other.storage }

  func withContents<Value: Sendable>(_ body: (inout Contents) -> Value) -> Value {
    storage.contents.withLock { body(&$0) }
  }

  /// The name for a file made from the item.
  public var suggestedName: String? {
    get { withContents { $0.suggestedName } }
    set { withContents { $0.suggestedName = newValue } }
  }

  /// The size at which the item is best shown, or zero if that is unknown.
  public var preferredPresentationSize: CGSize {
    get { withContents { $0.presentationSize } }
    set { withContents { $0.presentationSize = newValue } }
  }

  /// Whether the item is best shown as itself or as an attachment.
  public var preferredPresentationStyle: PreferredPresentationStyle {
    get { withContents { $0.presentationStyle } }
    set { withContents { $0.presentationStyle = newValue } }
  }

  /// Makes the picture that `loadPreviewImage` delivers.
  @preconcurrency
  public var previewImageHandler: LoadHandler? {
    get { withContents { $0.previewImageHandler } }
    set { withContents { $0.previewImageHandler = newValue } }
  }

  /// Every representation, best first.
  package var representations: [Representation] { withContents { $0.representations } }

  /// Adds a representation. One of the same type is replaced where it stands, or else kept.
  package func register(_ representation: Representation, replacing: Bool = true) {
    withContents { contents in
      if let index = contents.representations.firstIndex(where: { $0.type == representation.type }) {
        if replacing { contents.representations[index] = representation }
      } else {
        contents.representations.append(representation)
      }
    }
  }

  /// Returns a provider with the same representations, which can then be changed apart from this one.
  public func copy(with zone: NSZone? = nil) -> Any {
    NSItemProvider(withContents { $0 }, transfer: transfer)
  }

  open override func copy() -> Any { copy(with: nil) }

  /// Returns what another program may see of the item, or `nil` if that is nothing.
  package func visibleToOtherPrograms() -> NSItemProvider? {
    var contents = withContents { $0 }
    // Most items hide nothing, and then share their representations with the copy.
    if contents.representations.contains(where: { $0.visibility != .all }) {
      contents.representations.removeAll { $0.visibility != .all }
    }
    return contents.representations.isEmpty ? nil : NSItemProvider(contents, transfer: transfer)
  }
}
