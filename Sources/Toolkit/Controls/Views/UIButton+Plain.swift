import DragKitGeometry
import DragKitViews
import Foundation

// A button that has no configuration.
extension UIButton {
  /// A button that is given no insets is this much larger than its contents, to be easy to hit.
  private static let usualPadding = UIEdgeInsets(top: 7, left: 14, bottom: 7, right: 14)
  private static let usualGap: CGFloat = 6

  func showPlainly() {
    if let currentAttributedTitle {
      parts.title.attributedText = currentAttributedTitle
    } else {
      parts.title.text = currentTitle
    }
    parts.title.textColor = titleColor(for: state) ?? (buttonType == .custom ? .white : tintColor)
    parts.icon.image = buttonType == .custom ? currentImage : currentImage?.tintedUnlessOriginal
    if let symbol = preferredSymbolConfigurationForImage(in: state) {
      parts.icon.preferredSymbolConfiguration = symbol
    }
    parts.showBackground(currentBackgroundImage.map { UIBackgroundConfiguration(image: $0) })

    // What the app has chosen for this very state is shown as it is.
    let fading: CGFloat = !isEnabled ? 0.35 : isHighlighted ? 0.5 : 1
    let fadesImages = isEnabled ? adjustsImageWhenHighlighted : adjustsImageWhenDisabled
    let hasOwnBackground = currentBackgroundImage !== backgroundImage(for: .normal)
    parts.title.alpha = titleColors[state] == nil ? fading : 1
    parts.icon.alpha = fadesImages && images[state] == nil ? fading : 1
    parts.background?.alpha = fadesImages && !hasOwnBackground ? fading : 1
    if parts.background != nil { subviewDidChangeSizeNeeds() }
  }

  var plainFittingSize: CGSize {
    let text = parts.title.sizeThatFits(.zero)
    let image = parts.icon.sizeThatFits(.zero)
    let backdrop = currentBackgroundImage?.size
    let padding =
      contentEdgeInsets == .zero && backdrop == nil ? Self.usualPadding : contentEdgeInsets.bounded
    return CGSize(
      width: max(backdrop?.width ?? 0, padding.left + image.width + gap + text.width + padding.right),
      height: max(backdrop?.height ?? 0, padding.top + max(text.height, image.height) + padding.bottom))
  }

  /// As in UIKit, the image and the title are each placed as one of the pair, but each within its own insets.
  func layOutPlainly() {
    parts.background?.frame = bounds
    let content = bounds.inset(by: contentEdgeInsets.bounded)
    let imageArea = content.inset(by: imageEdgeInsets.bounded)
    let titleArea = content.inset(by: titleEdgeInsets.bounded)

    var image = parts.icon.sizeThatFits(.zero)
    image = CGSize(width: min(image.width, imageArea.width), height: min(image.height, imageArea.height))
    let room = max(0, titleArea.width - image.width - gap)
    var text = parts.title.sizeThatFits(CGSize(width: room, height: 0))
    text.width = min(text.width, room)
    if parts.title.numberOfLines != 1 { text.height = min(text.height, titleArea.height) }

    let width = image.width + gap + text.width
    let imageRow = alignedFrame(ofSize: CGSize(width: width, height: image.height), in: imageArea)
    let titleRow = alignedFrame(ofSize: CGSize(width: width, height: text.height), in: titleArea)
    let imageWidth = text.width > 0 ? image.width : imageRow.width
    let leading: CGRectEdge = isRightToLeft ? .maxXEdge : .minXEdge
    parts.icon.frame = imageRow.divided(atDistance: imageWidth, from: leading).slice
    parts.title.frame = titleRow.divided(atDistance: image.width + gap, from: leading).remainder
  }

  /// An app that sets insets has counted on there being no gap.
  private var gap: CGFloat {
    let hasBoth = parts.icon.image != nil && parts.title.text?.isEmpty == false
    return hasBoth && titleEdgeInsets == .zero && imageEdgeInsets == .zero ? Self.usualGap : 0
  }
}
