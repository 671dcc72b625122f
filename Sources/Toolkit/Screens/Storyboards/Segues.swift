import DragKitControls
import DragKitLists
import DragKitSystem
import DragKitViews

/// A segue as a storyboard describes it.
@_spi(Xcode) @MainActor
public struct SegueTemplate {
  /// What a segue does with its destination.
  public enum Kind {
    case show, showDetail
    case present(UIModalPresentationStyle?)
    /// It opens beside a view or a bar's item.
    case popover(anchor: () -> AnyObject?)
    /// Its view fills a view of the source's.
    case embed
    /// It goes back to the nearest earlier controller that has this method.
    case unwind(Selector)
  }

  let identifier: String?
  let kind: Kind
  /// The destination's name in the storyboard.
  let destination: String

  /// Creates a segue.
  public init(_ identifier: String?, _ kind: Kind, to destination: String) {
    self.identifier = identifier
    self.kind = kind
    self.destination = destination
  }

  /// Lets a controller perform the segue by its identifier.
  public func add(to source: UIViewController) { source.screen.segues.append(self) }

  /// Has a click on a control, a bar item, a cell or a recogniser's view set the segue off.
  public func attach(to trigger: AnyObject, in source: UIViewController) {
    let fire = { [weak source, weak trigger] in
      if let source { performIfAllowed(from: source, sender: trigger) }
    }
    switch trigger {
    case let control as UIControl: control.addAction(UIAction { _ in fire() }, for: .primaryActionTriggered)
    case let item as UIBarButtonItem: item.onClick = fire
    case let cell as UITableViewCell: cell.onChoose = fire
    case let cell as UICollectionViewCell: cell.onChoose = fire
    case let recognizer as UIGestureRecognizer: recognizer.addTarget(source, action: Selector { _ in fire() })
    default: preconditionFailure("A \(type(of: trigger)) cannot set off a segue.")
    }
  }

  /// Performs the segue unless its source refuses.
  public func performIfAllowed(from source: UIViewController, sender: Any?) {
    guard source.shouldPerformSegue(withIdentifier: identifier ?? "", sender: sender) else { return }
    perform(from: source, sender: sender)
  }

  fileprivate func perform(from source: UIViewController, sender: Any?) {
    guard let target = findDestination(from: source) else {
      return warn("a segue from \(type(of: source)) has no controller to go to")
    }
    let segue = UIStoryboardSegue(identifier: identifier, source: source, destination: target)
    style(target, for: sender)
    source.prepare(for: segue, sender: sender)
    switch kind {
    case .show: source.show(target, sender: sender)
    case .showDetail: source.showDetailViewController(target, sender: sender)
    case .present, .popover: source.present(target, animated: true)
    case .embed: source.embed(target, in: sender as? UIView ?? source.view)
    case .unwind(let action):
      action.call(on: target, sender: segue)
      target.comeBack()
    }
  }

  private func findDestination(from source: UIViewController) -> UIViewController? {
    guard case .unwind(let action) = kind else { return source.storyboard?.instantiate(destination) }
    return source.earlierControllers.first(where: action.applies)
  }

  private func style(_ target: UIViewController, for sender: Any?) {
    if case .present(let style?) = kind { target.modalPresentationStyle = style }
    guard case .popover(let anchor) = kind else { return }
    let source = anchor() ?? sender
    target.modalPresentationStyle = .popover
    target.popoverPresentationController?.sourceView = source as? UIView
    target.popoverPresentationController?.barButtonItem = source as? UIBarButtonItem
  }
}

extension UIViewController {
  /// Performs one of the controller's segues.
  public func performSegue(withIdentifier identifier: String, sender: Any?) {
    guard let segue = screen.segues.first(where: { $0.identifier == identifier }) else {
      preconditionFailure("\(type(of: self)) has no segue with the identifier \(identifier).")
    }
    segue.perform(from: self, sender: sender)
  }

  /// The controllers that one could go back to from this one, nearest first.
  fileprivate var earlierControllers: [UIViewController] {
    guard let outer = parent ?? presentingViewController else { return [] }
    return outer.family(except: self) + outer.earlierControllers
  }

  /// This controller and those inside it, the topmost first.
  private func family(except skipped: UIViewController) -> [UIViewController] {
    children.reversed().filter { $0 !== skipped }.flatMap { $0.family(except: skipped) } + [self]
  }

  /// Takes away whatever hides the controller.
  fileprivate func comeBack() {
    if presentedViewController != nil { dismiss(animated: true) }
    for member in lineage {
      (member.parent as? UINavigationController)?.popToViewController(member, animated: true)
    }
  }
}
