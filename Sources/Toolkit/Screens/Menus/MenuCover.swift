import DragKitControls
import DragKitViews
import Foundation

/// An open menu. A menu inside it opens in its place.
final class MenuCover: Cover, HoverFollowing {
  private static let padding: CGFloat = 6

  private let anchor: CGRect
  private let list = UIScrollView()
  private var entries: [MenuRow] = []
  private var selected: MenuRow? {
    didSet {
      oldValue?.isSelected = false
      selected?.isSelected = true
    }
  }

  /// Opens a menu beside an area of a window, unless it has nothing to show.
  @discardableResult
  static func show(_ menu: UIMenu, below anchor: CGRect, in window: UIWindow) -> MenuCover? {
    guard !menu.sections.isEmpty else { return nil }
    let cover = MenuCover(anchor: anchor)
    cover.fill(with: menu)
    cover.open(in: window)
    return cover
  }

  private init(anchor: CGRect) {
    self.anchor = anchor
    super.init()
    panel.addSubview(list)
  }

  required init?(coder: NSCoder) { nil }

  override func cancel() { removeFromSuperview() }

  override func layoutSubviews() {
    placePanel(ofSize: list.contentSize, beside: anchor)
    list.frame = panel.bounds
  }

  func pointerDidMove(to point: CGPoint) {
    selected = entries.first { $0.isEnabled && $0.visibleFrame.contains(point) }
  }

  override func handle(_ key: UIKey) -> Bool {
    switch key.keyCode {
    case .keyboardDownArrow: selectNext(in: entries)
    case .keyboardUpArrow: selectNext(in: entries.reversed())
    case .keyboardReturnOrEnter, .keyboardSpacebar: selected?.activate()
    default: return false
    }
    return true
  }

  private func selectNext(in order: [MenuRow]) {
    let enabled = order.filter(\.isEnabled)
    selected = enabled.drop { $0 !== selected }.dropFirst().first ?? enabled.first
    selected?.reveal()
    if let selected { window?.platform?.announce(selected.element.title) }
  }

  private func choose(_ element: UIMenuElement) {
    if let menu = element as? UIMenu { return fill(with: menu) }
    cancel()
    (element as? UIAction)?.perform(from: nil)
  }

  private func fill(with menu: UIMenu) {
    for view in list.subviews { view.removeFromSuperview() }
    let sections = menu.sections.map { $0.map(MenuRow.init) }
    entries = sections.flatMap(\.self)
    selected = nil
    let width = max(140, entries.map(\.neededWidth).max() ?? 0)
    var y = Self.padding
    for section in sections {
      if y > Self.padding { y = addLine(at: y, width: width) }
      for row in section {
        row.frame = CGRect(x: Self.padding, y: y, width: width, height: MenuRow.height)
        let element = row.element
        row.addAction(UIAction { [weak self] _ in self?.choose(element) }, for: .primaryActionTriggered)
        list.addSubview(row)
        y += MenuRow.height
      }
    }
    list.contentSize = CGSize(width: width + Self.padding * 2, height: y + Self.padding)
    setNeedsLayout()
  }

  /// Returns where the rows after the line begin.
  private func addLine(at y: CGFloat, width: CGFloat) -> CGFloat {
    let line = UIView(frame: CGRect(x: Self.padding, y: y + 4, width: width, height: 1))
    line.backgroundColor = .separator
    list.addSubview(line)
    return y + 9
  }
}

extension UIMenu {
  /// The entries to show, in the groups that lines set apart.
  fileprivate var sections: [[UIMenuElement]] {
    var sections: [[UIMenuElement]] = [[]]
    for child in children where (child as? UIAction)?.attributes.contains(.hidden) != true {
      if let inline = child as? UIMenu, inline.options.contains(.displayInline) {
        sections += inline.sections + [[]]
      } else {
        sections[sections.count - 1].append(child)
      }
    }
    return sections.filter { !$0.isEmpty }
  }
}
