extension Kind {
  static let list = [
    Property("allowsSelection", .flag), Property("allowsMultipleSelection", .flag),
    Property("springLoaded", as: "isSpringLoaded", .flag),
    Property("prefetchingEnabled", as: "isPrefetchingEnabled", .flag),
  ]

  static let tableView = scrollView.subclass(
    "UITableView",
    list + [
      Property("separatorInset", .insets), Property("rowHeight", .number),
      Property("estimatedRowHeight", .number), Property("separatorColor", .color),
      Property("allowsSelectionDuringEditing", .flag),
      Property("allowsMultipleSelectionDuringEditing", .flag),
      Property("sectionHeaderHeight", .number), Property("sectionFooterHeight", .number),
      Property("estimatedSectionHeaderHeight", .number), Property("estimatedSectionFooterHeight", .number),
      Property(
        "separatorStyle",
        .choice(["default": "singleLine", "singleLineEtched": "singleLine", "none": "none"])),
    ])

  static let tableViewCell = view.subclass(
    "UITableViewCell",
    [
      Property("selectionStyle", .choice("none", "blue", "gray", "default")),
      Property("showsReorderControl", .flag), Property("separatorInset", .insets),
      Property("indentationLevel", .count), Property("indentationWidth", .number),
      Property(
        "accessoryType",
        .choice("none", "disclosureIndicator", "detailDisclosureButton", "checkmark", "detailButton")),
    ])

  static let collectionView = scrollView.subclass("UICollectionView", list)

  static let flowLayout = Kind(
    "UICollectionViewFlowLayout", .plain,
    [
      Property("scrollDirection", .choice("vertical", "horizontal")), Property("minimumLineSpacing", .number),
      Property("minimumInteritemSpacing", .number), Property("itemSize", .size),
      Property("headerReferenceSize", .size),
      Property("footerReferenceSize", .size), Property("sectionInset", .insets),
      Property("estimatedItemSize", .size),
      Property(
        "automaticEstimatedItemSize", as: "estimatedItemSize",
        .code(["YES": "UICollectionViewFlowLayout.automaticSize"])),
    ])
}
