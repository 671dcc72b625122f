import SampleKit

@main final class TwoTables: UIResponder, SampleApp {
  let windowSize = CGSize(width: 520, height: 520)

  func makeController() -> UIViewController { PairController() }
}

/// Two lists of words, side by side.
final class PairController: UIViewController {
  override func viewDidLoad() {
    title = "TwoTables"
    view.backgroundColor = .systemGroupedBackground
    let market =
      "Apricots Basil Cherries Dates Fennel Grapes Hazelnuts Leeks Mint Olives Pears Quinces Radishes Sage Thyme Walnuts"
    let lists = [
      WordList("Market", words: market.split(separator: " ").map(String.init)),
      WordList("Basket", words: ["Bread", "Figs"]),
    ]
    lists.forEach(addChild)

    let hint = UILabel(
      "Drag rows either way, or text in and out. Ctrl and Shift select several.", size: 13,
      color: .secondaryLabel)
    hint.frame = CGRect(x: 16, y: 14, width: view.bounds.width - 32, height: 28)
    hint.autoresizingMask = .flexibleWidth
    let pair = UIStackView(arrangedSubviews: lists.map(\.view))
    pair.distribution = .fillEqually
    pair.spacing = 16
    pair.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    pair.frame = view.bounds.inset(by: UIEdgeInsets(top: 56, left: 16, bottom: 16, right: 16))
    [hint, pair].forEach(view.addSubview)
  }
}
