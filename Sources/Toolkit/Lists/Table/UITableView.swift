import DragKitControls
import DragKitRows
import DragKitViews
import Foundation

/// A column of rows in sections. It holds cells only for the rows in sight, however many there are.
///
/// A click selects a row. If several may be selected, Ctrl and Shift work as elsewhere on the desktop.
open class UITableView: UIScrollView {
  /// How sections are set off.
  public enum Style: Int, Sendable {
    case plain
    /// With room between them, on a grey background.
    case grouped
    /// The same, with each section as a rounded card that keeps away from the sides.
    case insetGrouped

    fileprivate var background: UIColor { self == .plain ? .systemBackground : .systemGroupedBackground }
  }

  /// Where in the visible area a row is scrolled to.
  public enum ScrollPosition: Int, Sendable {
    /// Wherever takes the least scrolling, or no scrolling at all for `selectRow`.
    case none
    case top, middle, bottom

    var alignment: CGFloat? { self == .none ? nil : CGFloat(rawValue - 1) / 2 }
  }

  /// Stands for the height that a cell's constraints or contents call for, or else the usual one.
  public static let automaticDimension: CGFloat = -1
  /// In the titles of an index, stands for the table's header, such as a search bar.
  public static let indexSearch = "{search}"
  static var titleHeight: CGFloat { DesktopFont.scaled(32) }
  static var defaultRowHeight: CGFloat { DesktopFont.scaled(44) }

  /// How the sections are set off.
  public let style: Style
  private(set) lazy var engine = ListEngine(owner: self)
  private(set) var chosenRowHeight: CGFloat? { didSet { engine.invalidateSizes() } }
  private var chosenEstimate: CGFloat? { didSet { engine.invalidateSizes() } }
  private(set) lazy var index = SectionIndex(of: self)
  /// A data source that has been found to have no method for deleting a row.
  weak var undeletingSource: AnyObject?
  /// The desktop's font when the rows were last laid out.
  private var desktopFont = DesktopFont.current {
    didSet { if desktopFont != oldValue { engine.invalidateSizes() } }
  }

  /// Supplies the rows and their cells.
  open weak var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }
  /// Set it to a ``UITableViewDelegate``.
  open override weak var delegate: (any UIScrollViewDelegate)? { didSet { engine.invalidateSizes() } }
  /// Is told which rows may soon be in sight.
  open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)? { didSet { setNeedsLayout() } }
  /// Whether it is.
  open var isPrefetchingEnabled = true
  /// Supplies the items of a drag.
  open weak var dragDelegate: (any UITableViewDragDelegate)?
  /// Decides on drops, and takes them.
  open weak var dropDelegate: (any UITableViewDropDelegate)?
  /// Whether rows can be dragged, given a drag delegate.
  open var dragInteractionEnabled = true

  /// The height of rows for which the delegate gives none. Until it is set, they size themselves if they can, and
  /// otherwise follow the desktop's font.
  open var rowHeight: CGFloat {
    get { chosenRowHeight ?? Self.defaultRowHeight }
    set { chosenRowHeight = newValue }
  }
  /// The height of an automatic row until it is measured. Until it is set, it follows the desktop's font.
  open var estimatedRowHeight: CGFloat {
    get { chosenEstimate ?? Self.defaultRowHeight }
    set { chosenEstimate = newValue }
  }
  /// The height of headers for which the delegate gives none.
  open var sectionHeaderHeight = UITableView.automaticDimension { didSet { engine.invalidateSizes() } }
  /// The height of footers for which the delegate gives none.
  open var sectionFooterHeight = UITableView.automaticDimension { didSet { engine.invalidateSizes() } }
  /// The height of a header that sizes itself, until it is measured.
  open var estimatedSectionHeaderHeight = UITableView.automaticDimension {
    didSet { engine.invalidateSizes() }
  }
  /// The height of a footer that sizes itself, until it is measured.
  open var estimatedSectionFooterHeight = UITableView.automaticDimension {
    didSet { engine.invalidateSizes() }
  }
  /// The room above each header of a plain table. Automatically there is none.
  open var sectionHeaderTopPadding = UITableView.automaticDimension { didSet { engine.invalidateSizes() } }
  /// The fewest rows for which the data source's index is shown.
  open var sectionIndexMinimumDisplayRowCount = 0 { didSet { index.setNeedsTitles() } }
  /// The colour of the index's titles, in place of the tint colour.
  open var sectionIndexColor: UIColor? { didSet { index.setNeedsTitles() } }
  /// The colour behind them.
  open var sectionIndexBackgroundColor: UIColor? { didSet { index.setNeedsTitles() } }
  /// Whether a line is drawn between rows.
  open var separatorStyle = UITableViewCell.SeparatorStyle.singleLine { didSet { decorateVisibleCells() } }
  /// How far those lines keep from the sides.
  public var separatorInset = UITableViewCell.usualSeparatorInset { didSet { decorateVisibleCells() } }
  /// The colour of those lines.
  open var separatorColor: UIColor? = .separator { didSet { decorateVisibleCells() } }
  /// Inert: rows take the table's width, since a desktop's window is made as wide as its user finds readable.
  open var cellLayoutMarginsFollowReadableWidth = false
  /// Whether a click selects a row.
  open var allowsSelection = true
  /// Whether Ctrl and Shift select several.
  open var allowsMultipleSelection = false
  /// Whether a click selects a row while the table is being edited.
  open var allowsSelectionDuringEditing = false
  /// Whether each row then has a circle in place of its button, which a click ticks.
  open var allowsMultipleSelectionDuringEditing = false { didSet { decorateVisibleCells() } }
  /// Whether each row that can be edited shows its button, and rows can be dragged to other places.
  ///
  /// A change clears the selection.
  open var isEditing = false {
    didSet {
      engine.swipe.close()
      guard isEditing != oldValue else { return }
      engine.selection.clear()
      decorateVisibleCells()
    }
  }

  /// A view above the first section, which keeps its own height.
  open var tableHeaderView: UIView? { didSet { replace(oldValue, with: tableHeaderView) } }
  /// A view below the last section, which keeps its own height.
  open var tableFooterView: UIView? { didSet { replace(oldValue, with: tableFooterView) } }
  /// A view behind the rows, which does not scroll.
  open var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView) } }

  /// Headers and footers take it too, unless they have their own.
  open override var backgroundColor: UIColor? {
    didSet {
      for case let band as UITableViewHeaderFooterView in engine.views.values {
        band.match(tableColor: colorForHeaders)
      }
    }
  }

  /// The background colour, if the app has chosen one that can hide the rows which scroll under a header.
  var colorForHeaders: UIColor? {
    guard let backgroundColor, backgroundColor != style.background else { return nil }
    return backgroundColor.resolvedColor(with: traitCollection).cgColor.alpha == 1 ? backgroundColor : nil
  }

  /// Creates an empty table.
  public init(frame: CGRect, style: Style) {
    self.style = style
    super.init(frame: frame)
    setUpList(background: style.background)
  }

  public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

  public required init?(coder: NSCoder) {
    style = Style(rawValue: coder.nibSettings.style) ?? .plain
    super.init(coder: coder)
    setUpList(background: style.background)
    coder.finishDecoding(self, as: UITableView.self)
  }

  /// Whether rows have been lifted from the table.
  public var hasActiveDrag: Bool { engine.rowInteraction.dragging.isActive }
  /// Whether a drag is over the table.
  public var hasActiveDrop: Bool { engine.rowInteraction.dropping.isHovering }
  /// Whether there are placeholders or a reorder is under way, which ``reloadData()`` would undo.
  public var hasUncommittedUpdates: Bool { engine.hasUncommittedUpdates }

  /// Sets ``isEditing``.
  open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

  /// Asks the data source for everything again. Placeholders and the selection are lost.
  open func reloadData() {
    index.setNeedsTitles()
    engine.reload()
  }

  /// Asks the data source for the titles of the index again.
  open func reloadSectionIndexTitles() { index.setNeedsTitles() }

  open override func layoutSubviews() {
    desktopFont = .current
    index.updateTitles()
    engine.placeViews()
    engine.swipe.follow()
    index.place()
    backgroundView?.frame = bounds
    tableHeaderView?.frame = CGRect(x: 0, y: 0, width: bounds.width, height: layoutStyle.leadingSpace)
    tableFooterView?.frame = CGRect(
      x: 0, y: engine.shownLayout.end, width: bounds.width, height: layoutStyle.trailingSpace)
  }

  open override var canBecomeFirstResponder: Bool { true }

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    engine.selection.touchesBegan(touches)
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    engine.selection.touchesMoved(touches)
    super.touchesMoved(touches, with: event)
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    engine.selection.endPress()
    super.touchesCancelled(touches, with: event)
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    engine.selection.touchesEnded(touches, with: event)
  }

  open override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    let wasHandled = presses.first?.key.map(handleListKey) ?? false
    if !wasHandled { super.pressesBegan(presses, with: event) }
  }
}
