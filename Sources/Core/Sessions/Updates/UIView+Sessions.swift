import DragKitSystem
import DragKitViews
import Foundation

// Each of these covers the view and all inside it, which for an adopted widget are the adopted widgets inside that.
// Calling one again replaces the earlier call.
extension UIView {
  /// Says what may be done with the items of drags from here. The nearest configuration around a source counts.
  ///
  ///     tile.draggable(fileURL).dragConfiguration(DragConfiguration(allowMove: true))
  ///
  /// Rows can be reordered whatever it says.
  @discardableResult
  public func dragConfiguration(_ configuration: DragConfiguration) -> Self {
    attachment(SessionClosures.self).dragConfiguration = configuration
    return self
  }

  /// Decides what a drop here would do, each time that a drag moves. The nearest around a destination counts.
  ///
  ///     board.dropConfiguration { _ in DropConfiguration(operation: isLocked ? .forbidden : .move) }
  ///
  /// `.move` becomes a copy if the user holds Ctrl or the items cannot be moved, and `.copy` is refused if they cannot
  /// be copied. For a destination inside this view that prefers a copy, `.move` only lets the drop go ahead. One that
  /// has a delegate is left to that.
  @discardableResult
  public func dropConfiguration(_ configuration: @escaping (DropSession) -> DropConfiguration) -> Self {
    attachment(SessionClosures.self).dropConfiguration = configuration
    return self
  }

  /// Follows each drag from here, from its start to its end.
  @discardableResult
  public func onDragSessionUpdated(_ onUpdate: @escaping (DragSession) -> Void) -> Self {
    attachment(SessionClosures.self).onDragUpdate = onUpdate
    return self
  }

  /// Follows each drag for as long as it is over a destination here that has a use for it.
  @discardableResult
  public func onDropSessionUpdated(_ onUpdate: @escaping (DropSession) -> Void) -> Self {
    attachment(SessionClosures.self).onDropUpdate = onUpdate
    return self
  }

  /// Hears of every drag in the app, wherever it is, so that the view can show that it is a target.
  ///
  ///     bin.onAnyDrag { [weak bin] session in bin?.alpha = session == nil ? 0.5 : 1 }
  ///
  /// - Parameter onChange: Is given a session when a drag begins, or comes in from another program, and `nil` when
  ///   that is over or has left.
  /// - Returns: The view.
  @discardableResult
  public func onAnyDrag(_ onChange: @escaping (DropSession?) -> Void) -> Self {
    let closures = attachment(SessionClosures.self)
    closures.onAnyDrag = onChange
    SessionClosures.watchingAnyDrag.insert(closures)
    return self
  }

  /// Whether the view has asked to hear of every drag.
  package var watchesAnyDrag: Bool { interaction(SessionClosures.self)?.onAnyDrag != nil }

  /// The configuration of drags from the view, if the app has given one.
  package var nearestDragConfiguration: DragConfiguration? {
    enclosingAttachments(SessionClosures.self).compactMap(\.dragConfiguration).first
  }
}

/// What an app has asked to be told, and asked, about the drags from a view and over it.
final class SessionClosures: NSObject, ViewAttachment {
  static var watchingAnyDrag = WeakList<SessionClosures>()

  weak var view: UIView?
  var dragConfiguration: DragConfiguration?
  var dropConfiguration: ((DropSession) -> DropConfiguration)?
  var onDragUpdate: ((DragSession) -> Void)?
  var onDropUpdate: ((DropSession) -> Void)?
  var onAnyDrag: ((DropSession?) -> Void)?
}
