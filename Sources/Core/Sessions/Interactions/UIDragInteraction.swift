import DragKitViews
import Foundation

/// Makes a view something that can be dragged.
///
///     imageView.isUserInteractionEnabled = true
///     imageView.addInteraction(UIDragInteraction(delegate: self))
@preconcurrency @MainActor
open class UIDragInteraction: NSObject, UIInteraction {
  /// How long a finger rests before it lifts.
  public enum LiftBehavior: UInt, Sendable {
    case `default`
    /// Twice as long, and a second finger puts the lift back.
    case extended
  }

  /// What ``isEnabled`` starts as.
  open class var isEnabledByDefault: Bool { true }

  /// Supplies the items. It is held weakly, so something else must keep it.
  public private(set) weak var delegate: (any UIDragInteractionDelegate)?
  public private(set) weak var view: UIView?
  /// Whether the interaction starts drags and adds items to them.
  open var isEnabled: Bool
  /// How long a finger rests before it lifts.
  open var liftBehavior = LiftBehavior.default
  /// Whether a pointer drags as soon as it moves. Otherwise it must first rest, as a finger does.
  open var allowsPointerDragBeforeLiftDelay = true
  /// Whether a Ctrl-click gathers items. A view for which Ctrl-click means something else says no.
  package var gathers: () -> Bool = { true }
  /// Whether there is anything to drag, as far as that is known without asking the app.
  package var isAvailable: () -> Bool = { true }
  /// Whether a pointer that is pressed at a point of the view may lift anything. The keys always may.
  package var liftsAt: (CGPoint) -> Bool = { _ in true }
  /// Is called when a session that has items from here is over, even one that was put back unmoved.
  package var onSessionOver: ((any UIDragSession) -> Void)?

  /// Is called when a destination has all that it asked for. A list has no delegate method for that.
  package var onTransferEnd: ((any UIDragSession) -> Void)?

  /// Creates an interaction, to be added to a view.
  public init(delegate: any UIDragInteractionDelegate) {
    self.delegate = delegate
    isEnabled = Self.isEnabledByDefault
  }

  open func willMove(to view: UIView?) {}
  open func didMove(to view: UIView?) { self.view = view }
}
