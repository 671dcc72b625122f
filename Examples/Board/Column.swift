import SampleKit

/// One column of the board. Cards move within it and between columns, and anything else arrives
/// through a placeholder.
final class Column: UIViewController {
  /// What a dragged card carries inside the app.
  private struct Passenger {
    let card: Card
    let home: Column
  }

  private let heading = UILabel("", size: 15, weight: .semibold)
  private let layout = UICollectionViewFlowLayout()
  private lazy var list = UICollectionView(frame: .zero, collectionViewLayout: layout)
  private var cards: [Card] { didSet { heading.text = "\(title ?? "")  ·  \(cards.count)" } }

  init(_ name: String, cards: [Card]) {
    self.cards = cards
    super.init(nibName: nil, bundle: nil)
    title = name
    heading.text = "\(name)  ·  \(cards.count)"
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    view.backgroundColor = .secondarySystemBackground
    view.layer.cornerRadius = 14
    view.clipsToBounds = true
    layout.minimumLineSpacing = 8
    layout.sectionInset = UIEdgeInsets(top: 2, left: 12, bottom: 12, right: 12)
    list.backgroundColor = nil
    list.allowsMultipleSelection = true
    list.accessibilityLabel = title
    list.dataSource = self
    list.dragDelegate = self
    list.dropDelegate = self
    list.register(CardCell.self, forCellWithReuseIdentifier: "Card")
    [heading, list].forEach(view.addSubview)
  }

  override func viewDidLayoutSubviews() {
    let (top, rest) = view.bounds.divided(atDistance: 46, from: .minYEdge)
    heading.frame = top.insetBy(dx: 16, dy: 0)
    list.frame = rest
    layout.itemSize = CGSize(width: rest.width - 24, height: 60)
  }

  private func reportCards() { report("\(title ?? ""): \(cards.map(\.title).joined(separator: ", "))") }

  private func remove(_ card: Card) {
    guard let index = cards.firstIndex(where: { $0.id == card.id }) else { return }
    cards.remove(at: index)
    list.deleteItems(at: [IndexPath(item: index, section: 0)])
  }
}

extension Column: UICollectionViewDataSource {
  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    cards.count
  }

  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "Card", for: indexPath)
    (cell as? CardCell)?.show(cards[indexPath.item])
    return cell
  }
}

extension Column: UICollectionViewDragDelegate {
  func collectionView(
    _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
  ) -> [UIDragItem] {
    let item = UIDragItem(itemProvider: NSItemProvider(object: cards[indexPath.item].title as NSString))
    item.localObject = Passenger(card: cards[indexPath.item], home: self)
    return [item]
  }
}

extension Column: UICollectionViewDropDelegate {
  func collectionView(_ collectionView: UICollectionView, canHandle session: any UIDropSession) -> Bool {
    session.items.contains { Card.canLoad(from: $0.itemProvider) }
  }

  func collectionView(
    _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
    withDestinationIndexPath _: IndexPath?
  )
    -> UICollectionViewDropProposal
  {
    UICollectionViewDropProposal(
      operation: session.allowsMoveOperation ? .move : .copy, intent: .insertAtDestinationIndexPath)
  }

  func collectionView(
    _ collectionView: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator
  ) {
    let items = coordinator.items.map(\.dragItem)
    let passengers = items.compactMap { $0.localObject as? Passenger }
    guard !passengers.isEmpty else { return receive(items, with: coordinator) }

    // The destination allows for this column's own cards having been taken out.
    for passenger in passengers { passenger.home.remove(passenger.card) }
    let start = coordinator.destinationIndexPath?.item ?? cards.count
    let paths = (start..<start + passengers.count).map { IndexPath(item: $0, section: 0) }
    cards.insert(contentsOf: passengers.map(\.card), at: start)
    list.insertItems(at: paths)
    for (item, path) in zip(items, paths) { coordinator.drop(item, toItemAt: path) }
    reportCards()
  }

  private func receive(_ items: [UIDragItem], with coordinator: any UICollectionViewDropCoordinator) {
    coordinator.session.progressIndicatorStyle = .none
    let place = coordinator.destinationIndexPath ?? IndexPath(item: cards.count, section: 0)
    for item in items where Card.canLoad(from: item.itemProvider) {
      let placeholder = UICollectionViewDropPlaceholder(insertionIndexPath: place, reuseIdentifier: "Card")
      placeholder.cellUpdateHandler = { ($0 as? CardCell)?.show(nil) }
      let context = coordinator.drop(item, to: placeholder)
      Task {
        do {
          let card = try await Card.load(from: item.itemProvider)
          context.commitInsertion { cards.insert(card, at: $0.item) }
          reportCards()
        } catch {
          context.deletePlaceholder()
          view.window?.showNotice(of: error)
        }
      }
    }
  }
}
