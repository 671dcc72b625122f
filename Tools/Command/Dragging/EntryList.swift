import DragKit
import DragKitSystem

/// The window of `dragkit drag` and of the shelf: a row for each thing, under one that stands for them all.
final class EntryList: UIViewController {
  enum Section: Int, CaseIterable {
    case all, entries
  }

  /// How often the rows in sight are checked for files that have gone or come back.
  private static let checkInterval: TimeInterval = 1

  let style: ListStyle
  let table = UITableView(frame: .zero, style: .plain)
  let onTransfer: (_ succeeded: Bool) -> Void
  /// Is called when the last entry has been dragged away.
  var onExhausted: (() -> Void)?
  private(set) var entries: [Entry]
  /// What takes drops, if the list does.
  var receiver: EntryReceiver?

  private let thumbnails: Thumbnails
  private let hint = UILabel()
  private let status = UILabel()
  private var lastRenewal = Date()
  private var namesakes = Namesakes()

  /// Creates a list with room for `spareRows` more rows than it has.
  init(
    _ entries: [Entry], style: ListStyle, spareRows: CGFloat,
    onTransfer: @escaping (_ succeeded: Bool) -> Void
  ) {
    self.entries = entries
    self.style = style
    self.onTransfer = onTransfer
    thumbnails = Thumbnails(side: style.iconSide)
    super.init(nibName: nil, bundle: nil)
    initialBounds.size = style.windowSize(
      forRows: CGFloat(entries.count + (hasRowForAll ? 1 : 0)) + spareRows)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    table.register(EntryCell.self, forCellReuseIdentifier: "Entry")
    table.rowHeight = style.rowHeight
    table.allowsMultipleSelection = true
    table.dataSource = self
    table.delegate = self
    startDragging()
    if receiver != nil {
      table.dropDelegate = self
      pasteConfiguration = UIPasteConfiguration(acceptableTypeIdentifiers: [UTType.item.identifier])
    }
    if style.opensOnDoubleClick { listenForDoubleClicks() }
    thumbnails.onLoad = { [weak self] in self?.refillRows { _, _ in true } }

    hint.text = receiver == nil ? "Waiting for paths" : "Drop or paste here"
    hint.font = .scalingSystemFont(ofSize: 15)
    hint.textColor = .secondaryLabel
    hint.textAlignment = .center
    hint.numberOfLines = 0
    status.font = .scalingSystemFont(ofSize: 12)
    status.textAlignment = .center
    status.lineBreakMode = .byTruncatingMiddle
    status.backgroundColor = .secondarySystemBackground
    [table, hint, status].forEach(view.addSubview)
    show(status: nil)
    showEntries()
  }

  override func viewDidAppear(_ animated: Bool) {
    table.becomeFirstResponder()
    watchFiles()
  }

  override func viewDidLayoutSubviews() {
    table.frame = view.bounds
    table.contentInset.bottom = status.isHidden ? 0 : DesktopFont.scaled(22)
    hint.frame = view.bounds.insetBy(dx: 8, dy: 0)
    status.frame = view.bounds.divided(atDistance: DesktopFont.scaled(22), from: .maxYEdge).slice
  }

  /// Returns the entries that a row stands for.
  func entries(at path: IndexPath) -> [Entry] {
    path.section == Section.all.rawValue ? entries : [entries[path.row]]
  }

  override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    let isDelete = [.keyboardDeleteForward, .keyboardDeleteOrBackspace].contains(presses.first?.key?.keyCode)
    guard isDelete, style.isEditable else { return super.pressesBegan(presses, with: event) }
    remove((table.indexPathsForSelectedRows ?? []).flatMap(entries(at:)))
  }

  override func paste(itemProviders: [NSItemProvider]) { receive(itemProviders, before: nil) }

  /// Shows a line at the foot of the window, or with `nil` takes it away.
  func show(status text: String?) {
    status.text = text?.withoutControlCharacters
    status.isHidden = text == nil
    view.setNeedsLayout()
  }

  /// Adds rows, and leaves the selection and any drag as they are.
  func insert(_ added: [Entry], before next: Entry? = nil) {
    let start = next.flatMap { next in entries.firstIndex { $0 === next } } ?? entries.count
    let hadRowForAll = hasRowForAll
    table.performBatchUpdates {
      if start < entries.count { namesakes = Namesakes() }
      entries.insert(contentsOf: added, at: start)
      let rows = style.isCompact ? [] : Array(start..<start + added.count)
      table.insertRows(at: rows.map { IndexPath(row: $0, section: Section.entries.rawValue) }, with: .none)
      if hasRowForAll != hadRowForAll {
        table.insertRows(at: [IndexPath(row: 0, section: Section.all.rawValue)], with: .none)
      }
    }
    // The count has changed, and a row may have gained a namesake.
    refillRows { _, _ in true }
    hint.isHidden = !entries.isEmpty
  }

  func remove(_ unwanted: [Entry]) {
    let identities = Set(unwanted.map(ObjectIdentifier.init))
    entries.removeAll { identities.contains(ObjectIdentifier($0)) }
    showEntries()
  }

  /// Puts entries together at a row, which is counted without them. Returns the row that the first has come to.
  func move(_ moved: [Entry], to row: Int) -> Int {
    remove(moved)
    let start = min(row, entries.count)
    entries.insert(contentsOf: moved, at: start)
    showEntries()
    return start
  }

  private var hasRowForAll: Bool { entries.count > (style.isCompact ? 0 : 1) }

  private func showEntries() {
    namesakes = Namesakes()
    table.reloadData()
    hint.isHidden = !entries.isEmpty
  }

  private func fill(_ cell: EntryCell, at path: IndexPath) {
    let entry = path.section == Section.entries.rawValue ? entries[path.row] : nil
    cell.show(entry.map(contents) ?? RowContents(all: entries), in: style, from: thumbnails)
    cell.onRemove = style.isEditable ? { [unowned self] in remove(entry.map { [$0] } ?? entries) } : nil
  }

  private func contents(of entry: Entry) -> RowContents {
    guard case .file(let path) = entry.content else { return RowContents(entry) }
    let folders = style.naming == .nameOnly ? nil : namesakes.folders(telling: path, from: entries)
    return RowContents(entry, at: path, in: folders, showsFullPath: style.naming == .fullPath)
  }

  private func refillRows(where isOutdated: (EntryCell, IndexPath) -> Bool) {
    for path in table.indexPathsForVisibleRows ?? [] {
      if let cell = table.cellForRow(at: path) as? EntryCell, isOutdated(cell, path) { fill(cell, at: path) }
    }
  }

  private func watchFiles() {
    refillRows { cell, path in
      cell.showsMissingFile != entries(at: path).prefix(RowContents.watchedCount).contains(where: \.isMissing)
    }
    renewCachedFilesIfDue()
    _ = view.window?.platform?.clock.schedule(after: Self.checkInterval) { [weak self] in self?.watchFiles() }
  }

  /// Other runs of the command clear what is a day old out of the cache.
  private func renewCachedFilesIfDue() {
    guard Date().timeIntervalSince(lastRenewal) > 3600 else { return }
    lastRenewal = Date()
    for folder in entries.compactMap(\.cacheFolder) { utimes(folder.cString, nil) }
  }

  private func listenForDoubleClicks() {
    let clicks = UITapGestureRecognizer(target: self, action: Selector("open", EntryList.open))
    clicks.numberOfTapsRequired = 2
    clicks.cancelsTouchesInView = false
    table.addGestureRecognizer(clicks)
  }

  private func open(_ click: UITapGestureRecognizer) {
    let point = click.location(in: table)
    guard !(table.hitTest(point, with: nil) is UIControl), let path = table.indexPathForRow(at: point),
      path.section == Section.entries.rawValue, let url = entries[path.row].content.url
    else { return }
    view.window?.platform?.openLink(url)
  }
}

extension EntryList: UITableViewDataSource, UITableViewDelegate {
  func numberOfSections(in _: UITableView) -> Int { Section.allCases.count }

  func tableView(_: UITableView, numberOfRowsInSection section: Int) -> Int {
    guard section == Section.entries.rawValue else { return hasRowForAll ? 1 : 0 }
    return style.isCompact ? 0 : entries.count
  }

  /// Without this, a list that takes no drops would take its own rows, and count that as a transfer.
  func tableView(_: UITableView, canMoveRowAt _: IndexPath) -> Bool { false }

  func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
    let cell = table.dequeueReusableCell(withIdentifier: "Entry", for: path)
    if let cell = cell as? EntryCell { fill(cell, at: path) }
    return cell
  }
}
