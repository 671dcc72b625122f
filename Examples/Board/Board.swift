import SampleKit

@main final class Board: UIResponder, SampleApp {
  let windowSize = CGSize(width: 820, height: 520)

  func makeController() -> UIViewController { BoardController() }
}

/// Columns of cards, side by side.
final class BoardController: UIViewController {
  override func viewDidLoad() {
    title = "Board"
    let plan: KeyValuePairs = [
      "To do": [
        "Plan the route", "Book the ferry", "Borrow a stove", "Print the tide table", "Charge the lamps",
        "Water the plants",
        "Find the compass", "Pack the kettle", "Check the forecast", "Lock the gate",
      ],
      "Doing": ["Paint the shed", "Mend the tent"], "Done": ["Buy a map"],
    ]
    var pictureNumbers = (0...).makeIterator()
    let columns = plan.map { name, titles in
      Column(
        name,
        cards: titles.map {
          Card(
            title: $0,
            picture: Artwork.landscape(pictureNumbers.next() ?? 0, size: CGSize(width: 120, height: 120)))
        })
    }
    columns.forEach(addChild)

    let hint = UILabel(
      "Drag cards about, several at a time with Ctrl or Shift. Drop pictures or text from anywhere to add more.",
      size: 13, color: .secondaryLabel)
    hint.frame = CGRect(x: 16, y: view.bounds.height - 34, width: view.bounds.width - 32, height: 24)
    hint.autoresizingMask = [.flexibleWidth, .flexibleTopMargin]
    let row = UIStackView(arrangedSubviews: columns.map(\.view))
    (row.distribution, row.spacing, row.autoresizingMask) = (
      .fillEqually, 14, [.flexibleWidth, .flexibleHeight]
    )
    row.frame = view.bounds.inset(by: UIEdgeInsets(top: 16, left: 16, bottom: 44, right: 16))
    [row, hint].forEach(view.addSubview)
  }
}
