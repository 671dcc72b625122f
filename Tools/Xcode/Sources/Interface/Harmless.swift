/// What a storyboard says that changes nothing on a desktop, and so is not reported.
enum Harmless {
  /// Notes for Xcode's editor, and what concerns only a touch screen, its keyboard or its way of drawing.
  private static let attributes: Set = [
    "id", "key", "userLabel", "customModule", "customModuleProvider", "sceneMemberID", "misplaced",
    "ambiguous",
    "verifyAmbiguity", "colorLabel", "tableViewCell", "dataMode",
    "useStoryboardIdentifierAsRestorationIdentifier",
    "restorationIdentifier", "placeholderIntrinsicWidth", "placeholderIntrinsicHeight",
    "catalog",
    "opaque", "clearsContextBeforeDrawing", "multipleTouchEnabled", "exclusiveTouch", "baselineAdjustment",
    "automaticallyAdjustsScrollViewInsets",
    "extendedLayoutIncludesOpaqueBars", "modalTransitionStyle",
    "alwaysBounceVertical", "alwaysBounceHorizontal", "bounces", "bouncesZoom", "delaysContentTouches",
    "canCancelContentTouches", "directionalLockEnabled", "keyboardDismissMode",
    "showsSelectionImmediatelyOnTouchBegin",
    "minimumFontSize", "adjustsLetterSpacingToFitWidth", "autoresizesArchivedViewToFullSize", "role",
    "hidesAccessoryWhenEditing",
    "contentViewInsetsToSafeArea",
    "layoutMarginsFollowReadableWidth", "showsTouchWhenHighlighted", "pointerInteraction",
    "hasAttributedTitle",
    "usesAttributedText",
    "adjustsImageSizeForAccessibilityContentSizeCategory", "delaysTouchesEnded",
  ]
  /// Attributes that are harmless with the value that says what DragKit does anyway.
  private static let defaults: [String: Set<String>] = [
    "adjustsFontSizeToFit": ["NO"], "contentHorizontalAlignment": ["center"],
    "textField contentHorizontalAlignment": ["left"], "segmentedControl contentHorizontalAlignment": ["left"],
    "segmentedControl contentVerticalAlignment": ["top"], "refreshControl enabled": ["NO"],
    "contentVerticalAlignment": ["center"], "lineBreakMode": ["middleTruncation"],
    "barStyle": ["default"], "searchBar translucent": ["NO"], "spineLocation": ["none", "min"],
  ]
  private static let children: Set = [
    "variation", "connections", "nil", "freeformSimulatedSizeMetrics", "simulatedStatusBarMetrics",
    "simulatedNavigationBarMetrics", "simulatedToolbarMetrics", "simulatedTabBarMetrics",
    "simulatedScreenMetrics",
    "simulatedOrientationMetrics", "point", "extendedEdge",
  ]
  private static let keys: Set = [
    "freeformSize", "customSize", "userComments", "titleShadowColor", "frame", "autoresizingMask",
  ]

  static func isAttribute(_ name: String, of element: Element) -> Bool {
    let values = defaults["\(element.name) \(name)"] ?? defaults[name] ?? []
    return attributes.contains(name) || values.contains(element[name] ?? "")
  }

  static func isChild(_ child: Element) -> Bool {
    let isEmpty = child.children.isEmpty && child.attributes.isEmpty
    return isEmpty || children.contains(child.name) || keys.contains(child["key"] ?? "")
  }
}
