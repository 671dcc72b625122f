@Suite @MainActor struct ValueMoveTests {
  /// Proposes a move, and does as it is told at the drop.
  private final class Mover: NSObject, UIDropInteractionDelegate {
    var perform: (any UIDropSession) -> Void = { _ in }

    func dropInteraction(_: UIDropInteraction, sessionDidUpdate _: any UIDropSession) -> UIDropProposal {
      UIDropProposal(operation: .move)
    }

    func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) { perform(session) }
  }

  /// Drags one item, and notes how each drag ends.
  private final class Giver: NSObject, UIDragInteractionDelegate {
    let crate: Crate
    var endings: [UIDropOperation] = []

    init(_ crate: Crate) { self.crate = crate }

    func dragInteraction(_: UIDragInteraction, itemsForBeginning _: any UIDragSession) -> [UIDragItem] {
      [UIDragItem(itemProvider: NSItemProvider(transferring: crate))]
    }

    func dragInteraction(
      _: UIDragInteraction, session _: any UIDragSession, didEndWith ending: UIDropOperation
    ) {
      endings.append(ending)
    }
  }

  let driver = DragDriver(UIViewController())
  let from = UIView(frame: CGRect(0, 0, 100, 100))
  let to = UIView(frame: CGRect(200, 0, 100, 100))
  let gate = Gate()
  let endings = Shared<[UIDropOperation]>([])
  private let mover = Mover()

  init() { [from, to].forEach(driver.windows[0].addSubview) }

  private func offer(_ value: some Transferable) {
    from.draggable(value, allowsMove: true, onEnd: { [endings] in endings.value.append($0) })
  }

  @Test("a value is copied to a destination that prefers a move but gets less")
  func lesser() async throws {
    offer(Memo(title: "a"))
    to.dropDestination(for: String.self, prefersMove: true) { _, _ in true }
    #expect(driver.drop(try driver.lift(from), on: to) == .copy)
    try await driver.settle()
    #expect(endings.value == [.copy])
  }

  @Test("a move is cancelled when its destination is taken away during the load")
  func removedDestination() async throws {
    var isTaken = false
    offer(Crate(name: "a", gate: gate))
    to.dropDestination(for: Crate.self, prefersMove: true) { _, _ in
      isTaken = true
      return true
    }
    driver.drop(try driver.lift(from), on: to)
    to.removeFromSuperview()
    gate.open()
    try await driver.settle()
    #expect(endings.value == [.cancel])
    #expect(!isTaken)
  }

  @Test("a destination that takes itself away at the drop still gets its move")
  func dismissedDestination() async throws {
    offer("a")
    to.dropDestination(for: String.self, prefersMove: true) { _, _ in
      true
    } isTargeted: { [unowned to] isOver in
      if !isOver { to.removeFromSuperview() }
    }
    driver.drop(try driver.lift(from), on: to)
    try await driver.settle()
    #expect(endings.value == [.move])
  }

  @Test("a slow copy arrives though its view has been freed")
  func freedView() async throws {
    var names: [String] = []
    offer(Crate(name: "a", gate: gate))
    do {
      let cell = UIView(frame: to.bounds).dropDestination(for: Crate.self) { crates, _ in
        names = crates.map(\.name)
        return true
      }
      to.addSubview(cell)
      driver.drop(try driver.lift(from), on: cell)
      cell.removeFromSuperview()
    }
    gate.open()
    try await driver.settle()
    #expect(names == ["a"])
  }

  @Test("a value is in its new list before its source hears of the move")
  func order() async throws {
    let list = ValueList<String>()
    var valuesAtEnd: [String] = []
    driver.show(list)
    from.draggable("a", allowsMove: true, onEnd: { _ in valuesAtEnd = list.values })
    #expect(driver.drop(try driver.lift(from), on: list.view) == .move)
    try await driver.settle()
    #expect(valuesAtEnd == ["a"])
  }

  @Test("a task of a delegate that loads nothing does not hold back the end of a move")
  func lingeringTask() async throws {
    let giver = Giver(Crate(name: "a"))
    from.addInteraction(UIDragInteraction(delegate: giver))
    mover.perform = { [gate] _ in Task { try await gate.pass() } }
    to.addInteraction(UIDropInteraction(delegate: mover))
    driver.drop(try driver.lift(from), on: to)
    #expect(giver.endings == [.move])
    gate.open()
    try await driver.settle()
  }

  @Test("a value that is dragged again while it loads moves once")
  func twice() async throws {
    var count = 0
    offer(Crate(name: "a", gate: gate))
    to.dropDestination(for: Crate.self, prefersMove: true) { crates, _ in
      count += crates.count
      return true
    }
    for _ in 0..<2 { driver.drop(try driver.lift(from), on: to) }
    gate.open()
    try await driver.settle()
    #expect(endings.value == [.move, .cancel])
    #expect(count == 1)
  }

  @Test(
    "a delegate that proposes a move has one only if it loads all of the value",
    arguments: [(nil, .copy), (.utf8PlainText, .copy), (Memo.type, .move)] as [(UTType?, UIDropOperation)])
  func delegateDestination(type: UTType?, ending: UIDropOperation) async throws {
    offer(Memo(title: "a"))
    mover.perform = { session in
      if let type { session.items[0].itemProvider.loadDataRepresentation(for: type) { _, _ in } }
    }
    to.addInteraction(UIDropInteraction(delegate: mover))
    driver.drop(try driver.lift(from), on: to)
    try await driver.settle()
    #expect(endings.value == [ending])
  }

  @Test("a drag delegate hears of a move only when the destination has the item", arguments: [true, false])
  func delegateSource(succeeds: Bool) async throws {
    let giver = Giver(Crate(name: "a", gate: gate))
    from.addInteraction(UIDragInteraction(delegate: giver))
    to.dropDestination(for: Crate.self, prefersMove: true) { _, _ in true }
    driver.drop(try driver.lift(from), on: to)
    #expect(giver.endings.isEmpty)
    gate.open(succeeding: succeeds)
    try await driver.settle()
    #expect(giver.endings == [succeeds ? .move : .cancel])
  }

  @Test("a value is not moved to a placeholder that a reload has removed", arguments: [true, false])
  func placeholder(reloads: Bool) async throws {
    final class Placer: NSObject, UITableViewDropDelegate, UITableViewDataSource {
      var count = 0

      func tableView(_: UITableView, numberOfRowsInSection _: Int) -> Int { count }

      func tableView(_: UITableView, cellForRowAt _: IndexPath) -> UITableViewCell {
        UITableViewCell(style: .default, reuseIdentifier: nil)
      }

      func tableView(
        _: UITableView, dropSessionDidUpdate _: any UIDropSession, withDestinationIndexPath _: IndexPath?
      ) -> UITableViewDropProposal {
        UITableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
      }

      func tableView(_: UITableView, performDropWith coordinator: any UITableViewDropCoordinator) {
        let item = coordinator.items[0].dragItem
        let context = coordinator.drop(
          item,
          to: UITableViewDropPlaceholder(insertionIndexPath: path(0), reuseIdentifier: "Wait", rowHeight: 44))
        Task {
          _ = try await item.itemProvider.loadTransferable(type: Crate.self)
          _ = context.commitInsertion { _ in count += 1 }
        }
      }
    }
    let (table, placer) = (UITableView(frame: to.bounds), Placer())
    table.register(UITableViewCell.self, forCellReuseIdentifier: "Wait")
    table.dataSource = placer
    table.dropDelegate = placer
    to.addSubview(table)
    offer(Crate(name: "a", gate: gate))
    driver.drop(try driver.lift(from), on: table)
    if reloads { table.reloadData() }
    gate.open()
    try await driver.settle()
    #expect(placer.count == (reloads ? 0 : 1))
    #expect(endings.value == [reloads ? .copy : .move])
  }

  @Test("a value that joins a list's own reorder is not told that it has moved")
  func joiningReorder() async throws {
    let list = ValueList(["a", "b"])
    driver.show(list)
    offer("c")
    let drag = try driver.lift(row: 0, of: list)
    drag.add(from)
    driver.drop(drag, on: list.view)
    try await driver.settle()
    #expect(list.values == ["b", "a"])
    #expect(endings.value == [.copy])
  }

  @Test("a source is told of an item that was left out of what another program got")
  func omission() async throws {
    let failing = NSItemProvider(types: [.utf8PlainText], failingWith: Oops())
    let stage = Stage()
    stage.supply([NSItemProvider(object: "a" as NSString), failing])
    let drag = try stage.driver.lift(stage.source)
    #expect(try await drag.dropOnOtherProgram(reading: "text/plain").text == "a")
    #expect(drag.session?.dropError != nil)
    #expect(drag.session?.finalReceipt == .failed)
  }
}
