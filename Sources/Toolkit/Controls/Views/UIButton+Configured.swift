import DragKitGeometry
import DragKitViews
import Foundation

// A button that has a configuration.
extension UIButton {
  func show(_ configuration: Configuration) {
    let ink = foregroundColor(for: configuration)
    let size = configuration.buttonSize
    let titleStyle = TextStyle(font: size.titleFont, color: titleColor(for: state) ?? ink)
    let subtitleStyle = TextStyle(font: size.subtitleFont, color: ink)
    parts.title.attributedText = styledTitle(for: configuration)?
      .transformed(by: configuration.titleTextAttributesTransformer, inheriting: titleStyle)
    parts.showSubtitle(
      configuration.attributedSubtitle?
        .transformed(by: configuration.subtitleTextAttributesTransformer, inheriting: subtitleStyle))
    for (label, style) in [(parts.title, titleStyle), (parts.subtitle, subtitleStyle)] {
      label?.font = style.font
      label?.textColor = style.color
      label?.textAlignment = textAlignment(for: configuration)
      label?.numberOfLines = label?.text?.contains(where: \.isNewline) == true ? 0 : 1
    }
    parts.title.lineBreakMode = configuration.titleLineBreakMode

    parts.icon.image = currentImage
    parts.icon.preferredSymbolConfiguration = configuration.preferredSymbolConfigurationForImage
    parts.icon.tintColor = configuration.imageColorTransformer?(ink) ?? ink
    parts.showSpinner(configuration.showsActivityIndicator)
    parts.spinner?.color = ink
    parts.showBackground(background(for: configuration))
    for part in [parts.title, parts.subtitle, parts.icon, parts.background] {
      part?.alpha = isHighlighted ? 0.7 : 1
    }
    subviewDidChangeSizeNeeds()
  }

  private func styledTitle(for configuration: Configuration) -> AttributedString? {
    if let currentAttributedTitle { return AttributedString(currentAttributedTitle) }
    var configuration = configuration
    if configuration.title != currentTitle { configuration.title = currentTitle }
    return configuration.attributedTitle
  }

  private func textAlignment(for configuration: Configuration) -> NSTextAlignment {
    switch configuration.titleAlignment {
    case .center: .center
    case .automatic where configuration.isStacked: .center
    case .leading, .automatic: isRightToLeft ? .right : .left
    case .trailing: isRightToLeft ? .left : .right
    }
  }

  // MARK: Colours

  /// A selected button looks a step stronger than it otherwise does.
  private func shownStyle(of configuration: Configuration) -> Configuration.Style {
    guard isSelected else { return configuration.style }
    return configuration.style == .plain ? .tinted : .filled
  }

  private func foregroundColor(for configuration: Configuration) -> UIColor {
    guard isEnabled else { return .tertiaryLabel }
    return configuration.baseForegroundColor
      ?? (shownStyle(of: configuration) == .filled ? .white : tintColor)
  }

  private func backgroundColor(for configuration: Configuration) -> UIColor {
    let base = configuration.baseBackgroundColor
    return switch shownStyle(of: configuration) {
    case .plain: .clear
    case _ where !isEnabled: .systemGray.withAlphaComponent(0.15)
    case .gray: base ?? .systemFill
    case .tinted: (base ?? tintColor).withAlphaComponent(0.2)
    case .filled: base ?? tintColor
    }
  }

  private func background(for configuration: Configuration) -> UIBackgroundConfiguration {
    var background = configuration.background
    background.backgroundColor = background.backgroundColor ?? backgroundColor(for: configuration)
    background.image = background.image ?? currentBackgroundImage
    background.cornerRadius = cornerRadius(for: configuration)
    return background
  }

  // MARK: Layout

  private func cornerRadius(for configuration: Configuration) -> CGFloat {
    switch configuration.cornerStyle {
    case .fixed: configuration.background.cornerRadius
    case .dynamic: DesktopFont.scaled(configuration.background.cornerRadius)
    case .small: bounds.height * 0.125
    case .medium: bounds.height * 0.175
    case .large: bounds.height * 0.25
    case .capsule: bounds.height / 2
    }
  }

  func fittingSize(for configuration: Configuration) -> CGSize {
    let size = Measures(of: parts, for: configuration, within: nil).whole
    let insets = configuration.insets.bounded
    return CGSize(
      width: max(0, insets.left + size.width + insets.right),
      height: max(0, insets.top + size.height + insets.bottom))
  }

  func layOut(for configuration: Configuration) {
    parts.background?.frame = bounds
    parts.background?.configuration.cornerRadius = cornerRadius(for: configuration)
    let area = directed(bounds.inset(by: configuration.insets.bounded))
    let measures = Measures(of: parts, for: configuration, within: area.width)
    let whole = alignedFrame(ofSize: measures.whole, in: area)

    let edge = pictureEdge(for: configuration)
    let length = configuration.isStacked ? measures.picture.height : measures.picture.width
    let pictureArea = measures.text == .zero ? whole : whole.divided(atDistance: length, from: edge).slice
    parts.picture.frame = CGRect(center: pictureArea.center, size: measures.picture).onWholePoints

    let textArea = whole.divided(atDistance: length + measures.gap, from: edge).remainder
    let text = CGRect(
      center: textArea.center, size: CGSize(width: textArea.width, height: measures.text.height)
    )
    .onWholePoints
    parts.title.frame = text.divided(atDistance: measures.title.height, from: .minYEdge).slice
    parts.subtitle?.frame = text.divided(atDistance: measures.subtitle.height, from: .maxYEdge).slice
  }

  private func pictureEdge(for configuration: Configuration) -> CGRectEdge {
    switch configuration.imagePlacement {
    case .top: .minYEdge
    case .bottom: .maxYEdge
    case .trailing: isRightToLeft ? .minXEdge : .maxXEdge
    default: isRightToLeft ? .maxXEdge : .minXEdge
    }
  }
}

/// The sizes of a configured button's parts.
@MainActor
private struct Measures {
  let picture: CGSize
  let title: CGSize
  let subtitle: CGSize
  /// The title and the subtitle together.
  let text: CGSize
  /// The room between the picture and the text.
  let gap: CGFloat
  let whole: CGSize

  init(of parts: ButtonParts, for configuration: UIButton.Configuration, within width: CGFloat?) {
    picture = parts.picture.sizeThatFits(.zero)
    title = parts.title.sizeThatFits(.zero)
    subtitle = parts.subtitle?.sizeThatFits(.zero) ?? .zero
    let spacing = title == .zero || subtitle == .zero ? 0 : configuration.titlePadding.bounded
    text = CGSize(width: max(title.width, subtitle.width), height: title.height + spacing + subtitle.height)
    gap = picture == .zero || text == .zero ? 0 : configuration.imagePadding.bounded
    let wanted =
      configuration.isStacked
      ? CGSize(width: max(picture.width, text.width), height: picture.height + gap + text.height)
      : CGSize(width: picture.width + gap + text.width, height: max(picture.height, text.height))
    whole = CGSize(width: min(wanted.width, width ?? wanted.width), height: wanted.height)
  }
}

extension UIButton.Configuration {
  fileprivate var isStacked: Bool { imagePlacement == .top || imagePlacement == .bottom }
}

extension CGRect {
  fileprivate var onWholePoints: CGRect {
    CGRect(x: minX.rounded(), y: minY.rounded(), width: width, height: height)
  }
}

extension AttributedString {
  /// Returns the text for a label of this style. The transformer is shown the label's font and colour too.
  fileprivate func transformed(
    by transformer: UIConfigurationTextAttributesTransformer?, inheriting base: TextStyle
  )
    -> NSAttributedString
  {
    let text = RichText(self).restyled { style in
      guard let transformer else { return }
      style = TextStyle(transformer(AttributeContainer(style.inheriting(from: base)))).subtracting(base)
    }
    return text.attributedString()
  }
}
