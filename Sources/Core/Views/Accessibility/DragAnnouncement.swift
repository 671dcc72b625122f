import DragKitSystem

/// A step of a drag by keyboard, for a screen reader to speak.
///
/// To change the words, override ``UIResponder/accessibilityText(for:)`` in a view, a controller or the
/// application's delegate.
public struct DragAnnouncement: Sendable {
  /// What has happened.
  public struct Kind: Hashable, Sendable {
    private let name: String

    /// Items have been set aside, to be picked up with others.
    public static let gathered = Kind(name: "gathered")
    /// The drag has begun.
    public static let pickedUp = Kind(name: "pickedUp")
    /// The drag has come to a place that takes it.
    public static let moved = Kind(name: "moved")
    /// The drag has come to a place that does not take it, or has found nowhere to go.
    public static let refused = Kind(name: "refused")
    /// The items have been dropped.
    public static let dropped = Kind(name: "dropped")
    /// The items have been put back.
    public static let cancelled = Kind(name: "cancelled")
    /// The items have been put on the pasteboard.
    public static let copied = Kind(name: "copied")
  }

  /// What has happened.
  public let kind: Kind
  /// The name of the view or row that the first item came from.
  public let sourceName: String
  /// How many items there are.
  public let itemCount: Int
  /// The name of the view that the drag is over, or of the row that it would go into.
  public package(set) var targetName: String?
  /// Where in a list's section the items would go, counting from 1, and how many places there are.
  public package(set) var position: (number: Int, count: Int)?

  package init(_ kind: Kind, of sourceName: String, count: Int) {
    self.kind = kind
    self.sourceName = sourceName
    itemCount = count
  }

  /// The usual words, in the user's language if the gettext domain `dragkit` has them.
  public var defaultText: String {
    let words = ["items": itemCount == 1 ? sourceName : Messages.items(itemCount), "place": place]
    return switch kind {
    case .gathered: translated("Gathered {items}. Space picks up.", words)
    case .pickedUp:
      translated("Picked up {items}. Tab and the arrow keys move, Space drops, and Escape cancels.", words)
    case .moved: translated("Over {place}.", words)
    case .refused where targetName == nil: translated("Nowhere to drop {items}.", words)
    case .refused: translated("Cannot drop on {place}.", words)
    case .dropped: translated("Dropped {items} on {place}.", words)
    case .copied: translated("Copied {items}.", words)
    default: translated("Put {items} back.", words)
    }
  }

  private var place: String {
    guard let position else { return targetName ?? "" }
    return translated(
      "{list}, position {number} of {count}",
      ["list": targetName ?? "", "number": "\(position.number)", "count": "\(position.count)"])
  }
}
