import DragKitViews
import Foundation

/// The views inside a button. Those that most buttons do without are made when they are first needed.
@MainActor
final class ButtonParts {
  private static var plainFont: UIFont { .scalingSystemFont(ofSize: 15) }

  let title = UILabel()
  let icon = UIImageView()
  private(set) var subtitle: UILabel?
  private(set) var spinner: UIActivityIndicatorView?
  private(set) var background: ConfiguredBackgroundView?
  private weak var button: UIButton?

  func install(in button: UIButton) {
    self.button = button
    title.keepsStyles = true
    resetTitle()
    button.addSubview(icon)
    button.addSubview(title)
  }

  /// The spinner stands in for the image.
  var picture: UIView { spinner ?? icon }

  func showSubtitle(_ text: NSAttributedString?) {
    if text != nil, subtitle == nil { subtitle = add(UILabel()) }
    subtitle?.keepsStyles = true
    subtitle?.attributedText = text
  }

  func showSpinner(_ isShown: Bool) {
    guard isShown != (spinner != nil) else { return }
    spinner.take()?.removeFromSuperview()
    if isShown { spinner = add(UIActivityIndicatorView(style: .medium)) }
    spinner?.startAnimating()
    icon.isHidden = isShown
  }

  func showBackground(_ configuration: UIBackgroundConfiguration?) {
    guard let configuration else {
      background.take()?.removeFromSuperview()
      return
    }
    let view = background ?? ConfiguredBackgroundView()
    if background == nil { button?.insertSubview(view, at: 0) }
    view.configuration = configuration
    background = view
  }

  func removeConfiguredLook() {
    resetTitle()
    showSpinner(false)
    subtitle.take()?.removeFromSuperview()
    icon.tintColor = nil
  }

  private func resetTitle() {
    title.font = Self.plainFont
    title.textAlignment = .center
    title.numberOfLines = 1
    title.lineBreakMode = .byTruncatingTail
  }

  private func add<View: UIView>(_ view: View) -> View {
    button?.addSubview(view)
    return view
  }
}

extension UIImage {
  /// The image in the tint colour, unless the app has asked for its own colours.
  package var tintedUnlessOriginal: UIImage {
    renderingMode == .automatic ? withRenderingMode(.alwaysTemplate) : self
  }
}
