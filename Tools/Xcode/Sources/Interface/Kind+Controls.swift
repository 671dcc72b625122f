extension Kind {
  static let control = view.subclass(
    "UIControl", [Property("enabled", as: "isEnabled", .flag), Property("selected", as: "isSelected", .flag)])

  static let button = control.subclass(
    "UIButton",
    [
      Property("fontDescription", as: "titleLabel?.font", .font),
      Property("springLoaded", as: "isSpringLoaded", .flag),
      Property(
        "contentHorizontalAlignment", .choice("center", "left", "right", "fill", "leading", "trailing")),
      Property("contentVerticalAlignment", .choice("center", "top", "bottom", "fill")),
      Property("contentEdgeInsets", .insets), Property("titleEdgeInsets", .insets),
      Property("imageEdgeInsets", .insets), Property("adjustsImageWhenHighlighted", .flag),
      Property("adjustsImageWhenDisabled", .flag),
    ])

  /// What a button's configuration has besides its style.
  static let buttonConfiguration = [
    Property("title", .text), Property("subtitle", .text), Property("image", .image),
    Property("imagePadding", .number), Property("titlePadding", .number),
    Property("imagePlacement", .choice("leading", "trailing", "top", "bottom")),
    Property("baseForegroundColor", .color), Property("baseBackgroundColor", .color),
    Property("contentInsets", .directionalInsets), Property("showsActivityIndicator", .flag),
    Property("buttonSize", .choice("mini", "small", "medium", "large")),
    Property("cornerStyle", .choice("fixed", "dynamic", "small", "medium", "large", "capsule")),
    Property("preferredSymbolConfigurationForImage", .symbolConfiguration),
  ]

  static let backgroundConfiguration = [
    Property("backgroundColor", .color), Property("cornerRadius", .number), Property("image", .image),
    Property("strokeColor", .color), Property("strokeWidth", .number),
  ]

  static let textField = control.subclass(
    "UITextField",
    text + [
      Property("placeholder", .text), Property("clearsOnBeginEditing", .flag),
      Property("borderStyle", .choice("none", "line", "bezel", "roundedRect")),
      Property("clearButtonMode", .choice("never", "whileEditing", "unlessEditing", "always")),
    ])

  static let toggle = control.subclass(
    "UISwitch",
    [Property("on", as: "isOn", .flag), Property("onTintColor", .color), Property("thumbTintColor", .color)])

  static let segmentedControl = control.subclass(
    "UISegmentedControl",
    [
      Property("momentary", as: "isMomentary", .flag), Property("selectedSegmentTintColor", .color),
      Property("apportionsSegmentWidthsByContent", .flag),
    ])

  /// The limits come first, since the value is kept within them.
  static let slider = control.subclass(
    "UISlider",
    [
      Property("maxValue", as: "maximumValue", .number), Property("minValue", as: "minimumValue", .number),
      Property("value", .number), Property("continuous", as: "isContinuous", .flag),
      Property("minimumTrackTintColor", .color), Property("maximumTrackTintColor", .color),
      Property("thumbTintColor", .color), Property("minimumValueImage", .image),
      Property("maximumValueImage", .image),
    ])

  static let stepper = control.subclass(
    "UIStepper",
    [
      Property("maximumValue", .number), Property("minimumValue", .number), Property("stepValue", .number),
      Property("value", .number), Property("continuous", as: "isContinuous", .flag), Property("wraps", .flag),
      Property("autorepeat", .flag),
    ])

  static let pageControl = control.subclass(
    "UIPageControl",
    [
      Property("numberOfPages", .count), Property("currentPage", .count),
      Property("hidesForSinglePage", .flag),
      Property("pageIndicatorTintColor", .color), Property("currentPageIndicatorTintColor", .color),
    ])

  static let searchBar = view.subclass(
    "UISearchBar",
    [
      Property("text", .text), Property("placeholder", .text), Property("showsCancelButton", .flag),
      Property("showsScopeBar", .flag), Property("barTintColor", .color),
      Property("searchBarStyle", .choice("default", "prominent", "minimal")),
    ])

  static let datePicker = control.subclass(
    "UIDatePicker",
    [
      Property("datePickerMode", .choice("time", "date", "dateAndTime", "countDownTimer")),
      Property("style", as: "preferredDatePickerStyle", .choice("automatic", "wheels", "compact", "inline")),
      Property("minuteInterval", .count), Property("minimumDate", .date), Property("maximumDate", .date),
      Property("countDownDuration", .number), Property("locale", .locale),
    ])
}
