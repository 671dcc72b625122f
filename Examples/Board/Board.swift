import SampleKit

@main final class Board: UIResponder, SampleApp {
  let windowSize = CGSize(width: 820, height: 520)

  func makeController() -> UIViewController { BoardController() }
}

/// Two boards, and a switch between them that a drag can work by resting on it.
final class BoardController: UIViewController {
  private static let trip: KeyValuePairs = [
    "To do": [
      "Plan the route", "Book the ferry", "Borrow a stove", "Print the tide table", "Charge the lamps",
      "Water the plants", "Find the compass", "Pack the kettle", "Check the forecast", "Lock the gate",
    ],
    "Doing": ["Paint the shed", "Mend the tent"], "Done": ["Buy a map"],
  ]
  private static let garden: KeyValuePairs = [
    "Spring": ["Sow the beans"], "Summer": [], "Autumn": ["Pick the pears"],
  ]

  private var pages: [(tab: UIButton, board: UIView)] = []
  private var pictureNumbers = (0...).makeIterator()

  override func viewDidLoad() {
    title = "Board"
    addBoard("Trip", Self.trip)
    addBoard("Garden", Self.garden)
    showBoard(at: 0)

    let hint = UILabel(
      "Drag cards about, or drop pictures and text. Rest a drag on a board's name to go there.", size: 13,
      color: .secondaryLabel, alignment: .right)
    hint.frame = CGRect(x: 200, y: view.bounds.height - 34, width: view.bounds.width - 216, height: 24)
    hint.autoresizingMask = [.flexibleWidth, .flexibleTopMargin]
    view.addSubview(hint)
  }

  private func addBoard(_ name: String, _ plan: KeyValuePairs<String, [String]>) {
    let columns = plan.map { Column($0, cards: $1.map(makeCard)) }
    columns.forEach(addChild)
    let board = UIStackView(arrangedSubviews: columns.map(\.view))
    board.distribution = .fillEqually
    board.spacing = 14
    board.frame = view.bounds.inset(by: UIEdgeInsets(top: 16, left: 16, bottom: 44, right: 16))
    board.autoresizingMask = [.flexibleWidth, .flexibleHeight]

    let index = pages.count
    let tab = UIButton(primaryAction: UIAction(title: name) { [weak self] _ in self?.showBoard(at: index) })
    tab.isSpringLoaded = true
    tab.setTitleColor(.white, for: .selected)
    tab.frame = CGRect(x: 16 + 90 * CGFloat(index), y: view.bounds.height - 36, width: 84, height: 28)
    tab.autoresizingMask = .flexibleTopMargin
    tab.layer.cornerRadius = 14

    pages.append((tab, board))
    [board, tab].forEach(view.addSubview)
  }

  private func makeCard(_ title: String) -> Card {
    Card(
      title: title,
      picture: Artwork.landscape(pictureNumbers.next() ?? 0, size: CGSize(width: 120, height: 120)))
  }

  private func showBoard(at shown: Int) {
    for (index, (tab, board)) in pages.enumerated() {
      board.isHidden = index != shown
      tab.isSelected = index == shown
      tab.backgroundColor = index == shown ? view.tintColor : .secondarySystemBackground
    }
    report("showing \(pages[shown].tab.currentTitle ?? "")")
  }
}
