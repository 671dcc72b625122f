import DragKitViews
import Foundation

/// Makes a view something that can be dropped on.
///
///     view.addInteraction(UIDropInteraction(delegate: self))
@preconcurrency @MainActor
open class UIDropInteraction: NSObject, UIInteraction {
  /// Decides on drags. It is held weakly, so something else must keep it.
  public private(set) weak var delegate: (any UIDropInteractionDelegate)?
  public private(set) weak var view: UIView?
  /// Whether a second drag is noticed while another is over the view.
  open var allowsSimultaneousDropSessions = false

  /// The lists that take its drops for it. It has only those that miss them.
  var servedLists: (any ServedLists)? { nil }

  /// Whether the delegate deals in items. One that takes only values need not hear of each.
  var hearsOfEachItem: Bool { true }

  /// Has the delegate asked for its proposal again, because what is under the pointer has changed.
  package func setNeedsUpdate() {
    (view?.window?.platform as? any DragPlatform)?.machine.updateDrops(over: self)
  }

  /// Has the delegate asked again whether it can handle the drags that are under way.
  func reconsiderDrags() {
    guard let machine = (view?.window?.platform as? any DragPlatform)?.machine, !machine.drops.isEmpty else {
      return
    }
    machine.handle { for session in machine.drops { session.reconsider(self) } }
  }

  /// Creates an interaction, to be added to a view.
  public init(delegate: any UIDropInteractionDelegate) { self.delegate = delegate }

  open func willMove(to view: UIView?) {}
  open func didMove(to view: UIView?) { self.view = view }
}
