/// Applies a storyboard's variations for regular width and height, which is what a desktop's window counts as.
enum SizeClasses {
  /// The keys of the variations that apply, from the least particular to the most.
  private static let keys = [
    "default", "heightClass=regular", "widthClass=regular", "heightClass=regular-widthClass=regular",
  ]

  /// Changes the elements, and returns the names of those that are not installed.
  static func applyRegular(to root: Element) -> Set<String> {
    var uninstalled: Set<String> = []
    for element in root.subtree {
      let variations = keys.compactMap { key in
        element.children.first { $0.name == "variation" && $0["key"] == key }
      }
      for variation in variations {
        element.attributes.merge(variation.attributes.filter { $0.key != "key" }) { $1 }
        variation.children.filter { $0.name != "mask" }.forEach(element.replaceChild)
        for rule in variation.members(of: "mask") {
          guard let id = rule["reference"] else { continue }
          if rule.name == "exclude" { uninstalled.insert(id) } else { uninstalled.remove(id) }
        }
      }
    }
    return uninstalled
  }
}
