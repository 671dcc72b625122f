import Foundation

extension UIFont {
  /// The families that every iPhone has, under the name that fontconfig knows their kind by.
  private static let familiesOfIOS: [String: [String]] = [
    "Sans": [
      "Apple SD Gothic Neo", "Arial", "Arial Rounded", "Avenir", "Avenir Next", "Avenir Next Condensed",
      "DIN Alternate", "DIN Condensed", "Futura", "Gill Sans", "Helvetica", "Helvetica Neue", "Hiragino Sans",
      "Impact", "Optima", "PingFang HK", "PingFang SC", "PingFang TC", "Trebuchet MS", "Verdana",
    ],
    "Serif": [
      "American Typewriter", "Baskerville", "Bodoni 72", "Charter", "Cochin", "Copperplate", "Didot",
      "Georgia",
      "Hoefler Text", "Palatino", "Rockwell", "Times New Roman",
    ],
    "Monospace": ["Courier", "Courier New", "Menlo"],
    "Cursive": [
      "Bradley Hand", "Chalkboard SE", "Chalkduster", "Marker Felt", "Noteworthy", "Papyrus", "Party LET",
      "Savoye LET", "Snell Roundhand", "Zapfino",
    ],
  ]

  /// Longer words come first, since they hold shorter ones.
  private static let weightWords: [(word: String, weight: Weight)] = [
    ("semibold", .semibold), ("demibold", .semibold), ("bold", .bold), ("black", .heavy), ("heavy", .heavy),
    ("medium", .medium), ("light", .light), ("thin", .light),
  ]

  /// Returns the font that a family's name or a PostScript name such as `Georgia-BoldItalic` stands for.
  static func named(_ name: String, size: CGFloat) -> UIFont? {
    let installed = familyNames
    if let family = installed.first(where: { $0.fontKey == name.fontKey }) {
      return UIFont(family: family, size: size, weight: .regular)
    }
    let parts = name.split(separator: "-", maxSplits: 1).map { String($0).fontKey }
    guard let key = parts.first,
      let family = installed.first(where: { $0.fontKey == key })
        ?? familiesOfIOS.first(where: { $0.value.contains { $0.fontKey == key } })?.key
    else { return nil }
    let face = parts.dropFirst().joined()
    return UIFont(
      family: family, size: size, weight: weightWords.first { face.contains($0.word) }?.weight ?? .regular,
      isItalic: face.contains("italic") || face.contains("oblique"))
  }
}

extension String {
  /// A font's name without what differs between its family's spelling and its PostScript one.
  fileprivate var fontKey: String {
    var key = filter { $0 != " " }
    for foundryMark in ["MT", "PS"] where key.hasSuffix(foundryMark) { key.removeLast(2) }
    return key.lowercased()
  }
}
