extension Kind {
  static let view = Kind(
    "UIView", .view,
    [
      Property("hidden", as: "isHidden", .flag), Property("alpha", .number), Property("tag", .count),
      Property("clipsSubviews", as: "clipsToBounds", .flag), Property("autoresizesSubviews", .flag),
      Property("userInteractionEnabled", as: "isUserInteractionEnabled", .flag, unsaid: "true"),
      Property("backgroundColor", .color), Property("tintColor", .color), Property("layoutMargins", .insets),
      Property("directionalLayoutMargins", .directionalInsets),
      Property("preservesSuperviewLayoutMargins", .flag), Property("insetsLayoutMarginsFromSafeArea", .flag),
      Property(
        "semanticContentAttribute",
        .choice("unspecified", "playback", "spatial", "forceLeftToRight", "forceRightToLeft")),
      Property(
        "contentMode",
        .choice(
          "scaleToFill", "scaleAspectFit", "scaleAspectFill", "redraw", "center", "top", "bottom", "left",
          "right",
          "topLeft", "topRight", "bottomLeft", "bottomRight")),
    ])

  static let text = [
    Property("text", .text), Property("fontDescription", as: "font", .font), Property("textColor", .color),
    Property("textAlignment", .choice("left", "center", "right", "justified", "natural")),
    Property("adjustsFontForContentSizeCategory", .flag),
  ]

  static let label = view.subclass(
    "UILabel",
    text + [
      Property("enabled", as: "isEnabled", .flag),
      Property("highlightedColor", as: "highlightedTextColor", .color),
      Property("shadowColor", .color), Property("shadowOffset", .size),
      Property("numberOfLines", .count), Property("preferredMaxLayoutWidth", .number),
      Property(
        "lineBreakMode",
        .choice([
          "wordWrap": "byWordWrapping", "characterWrap": "byCharWrapping", "clip": "byClipping",
          "headTruncation": "byTruncatingHead", "tailTruncation": "byTruncatingTail",
          "middleTruncation": "byTruncatingMiddle",
        ]), unsaid: ".byWordWrapping"),
    ])

  static let imageView = view.subclass(
    "UIImageView",
    [
      Property("image", .image), Property("highlightedImage", .image),
      Property("highlighted", as: "isHighlighted", .flag),
      Property("preferredSymbolConfiguration", .symbolConfiguration),
    ])

  static let scrollView = view.subclass(
    "UIScrollView",
    [
      Property("scrollEnabled", as: "isScrollEnabled", .flag),
      Property("showsHorizontalScrollIndicator", .flag),
      Property("showsVerticalScrollIndicator", .flag), Property("minimumZoomScale", .number),
      Property("maximumZoomScale", .number), Property("pagingEnabled", as: "isPagingEnabled", .flag),
      Property("contentInsetAdjustmentBehavior", .choice("automatic", "scrollableAxes", "never", "always")),
      Property("scrollIndicatorInsets", .insets),
      Property("indicatorStyle", .choice("default", "black", "white")),
    ])

  static let textView = scrollView.subclass(
    "UITextView",
    text + [
      Property("editable", as: "isEditable", .flag), Property("selectable", as: "isSelectable", .flag),
      Property("allowsEditingTextAttributes", .flag),
    ])

  static let stackView = view.subclass(
    "UIStackView",
    [
      Property("axis", .choice("horizontal", "vertical")), Property("spacing", .number),
      Property("spacingType", as: "spacing", .code(["standard": "UIStackView.spacingUseSystem"])),
      Property(
        "distribution", .choice("fill", "fillEqually", "fillProportionally", "equalSpacing", "equalCentering")
      ),
      Property(
        "alignment",
        .choice("fill", "leading", "center", "trailing", "top", "bottom", "firstBaseline", "lastBaseline")),
      Property("layoutMarginsRelativeArrangement", as: "isLayoutMarginsRelativeArrangement", .flag),
    ])

  static let progressView = view.subclass(
    "UIProgressView",
    [
      Property("progress", .number), Property("progressTintColor", .color),
      Property("trackTintColor", .color),
    ])

  static let spinner = view.subclass(
    "UIActivityIndicatorView",
    [
      Property("color", .color),
      Property(
        "style",
        .choice([
          "whiteLarge": "large", "large": "large", "white": "medium", "gray": "medium", "medium": "medium",
        ])),
    ])

  static let bar = view.subclass(
    "ItemBar",
    [
      Property("barTintColor", .color), Property("translucent", as: "isTranslucent", .flag),
      Property(
        "barStyle",
        .choice(["default": "default", "black": "black", "blackOpaque": "black", "blackTranslucent": "black"])
      ),
    ])
}
