import DragKitSystem
import DragKitViews
import Foundation

/// How much of the window a presented controller takes.
public enum UIModalPresentationStyle: Int, Sendable {
  case automatic = -2
  case fullScreen = 0
  case pageSheet, formSheet, currentContext
  case overFullScreen = 5
  case overCurrentContext, popover

  var fillsWindow: Bool {
    [.fullScreen, .overFullScreen, .currentContext, .overCurrentContext].contains(self)
  }
}

/// How a presented controller comes in. On a desktop each comes at once.
public enum UIModalTransitionStyle: Int, Sendable {
  case coverVertical, flipHorizontal, crossDissolve, partialCurl
}

/// The ways in which a popover's arrow may point. A desktop's popovers have none.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
  public let rawValue: UInt
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// Up.
  public static let up = Self(rawValue: 1 << 0)
  /// Down.
  public static let down = Self(rawValue: 1 << 1)
  /// To the left.
  public static let left = Self(rawValue: 1 << 2)
  /// To the right.
  public static let right = Self(rawValue: 1 << 3)
  /// Any way.
  public static let any: Self = [.up, .down, .left, .right]
}

/// Where a popover or an action sheet is shown.
@preconcurrency @MainActor
public final class UIPopoverPresentationController: NSObject {
  /// The view that it opens beside.
  public weak var sourceView: UIView?
  /// The part of that view, or the null rectangle for all of it.
  public var sourceRect = CGRect.null
  /// The item that it opens beside, in place of a view.
  public var barButtonItem: UIBarButtonItem?
  /// With none, the popover opens in the middle of the window. Otherwise it opens wherever there is room.
  public var permittedArrowDirections = UIPopoverArrowDirection.any

  /// The area of the window that it opens beside.
  var anchor: CGRect? {
    guard !permittedArrowDirections.isEmpty else { return nil }
    if let view = barButtonItem?.view { return view.convert(view.bounds, to: nil) }
    return sourceView.map { $0.convert(sourceRect.isNull ? $0.bounds : sourceRect, to: nil) }
  }
}

extension UIViewController {
  /// How much of the window the controller takes when it is presented. The default is a sheet in its middle.
  public var modalPresentationStyle: UIModalPresentationStyle {
    get { screen.presentationStyle }
    set { screen.presentationStyle = newValue }
  }

  /// How the controller would come in on iOS.
  public var modalTransitionStyle: UIModalTransitionStyle {
    get { screen.transitionStyle }
    set { screen.transitionStyle = newValue }
  }

  /// Whether Escape and a click outside leave the presented controller where it is.
  public var isModalInPresentation: Bool {
    get { screen.isModalInPresentation }
    set { screen.isModalInPresentation = newValue }
  }

  /// Where the controller is shown, if it is a popover or an action sheet.
  public var popoverPresentationController: UIPopoverPresentationController? {
    modalPresentationStyle == .popover ? screen.popover : nil
  }

  /// The controller that this one, or one that it is inside, is presenting.
  public var presentedViewController: UIViewController? { outermost.screen.presentation?.presented }

  /// The controller that is presenting this one, or one that it is inside.
  public var presentingViewController: UIViewController? { outermost.screen.presenter }

  /// Shows a controller in front of this one's window, which takes no input meanwhile.
  public func present(
    _ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil
  ) {
    let refusal = "\(type(of: self)) cannot present \(type(of: viewControllerToPresent))"
    guard let window = outermost.viewIfLoaded?.window else {
      return warn("\(refusal): its view is in no window")
    }
    guard presentedViewController == nil else { return warn("\(refusal): it is already presenting another") }
    let presentation = Presentation(of: viewControllerToPresent)
    outermost.screen.presentation = presentation
    viewControllerToPresent.screen.presenter = outermost
    presentation.open(in: window)
    completion?()
  }

  /// Takes away what this controller is presenting or, if that is nothing, the controller itself.
  public func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
    let presenter = presentedViewController == nil ? presentingViewController : outermost
    presenter?.endPresentation()
    completion?()
  }

  private var outermost: UIViewController { parent?.outermost ?? self }

  private func endPresentation() {
    guard let presentation = screen.presentation.take() else { return }
    presentation.presented.endPresentation()
    presentation.close()
    presentation.presented.screen.presenter = nil
  }
}
