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

  /// The usual words, in English.
  public var defaultText: String {
    let items = itemCount == 1 ? sourceName : "\(itemCount) items"
    let place = (targetName ?? "") + (position.map { ", position \($0.number) of \($0.count)" } ?? "")
    return switch kind {
    case .gathered: "Gathered \(items). Space picks up."
    case .pickedUp: "Picked up \(items). Tab and the arrow keys move, Space drops, and Escape cancels."
    case .moved: "Over \(place)."
    case .refused: targetName == nil ? "Nowhere to drop \(items)." : "Cannot drop on \(place)."
    case .dropped: "Dropped \(items) on \(place)."
    case .copied: "Copied \(items)."
    default: "Put \(items) back."
    }
  }
}
