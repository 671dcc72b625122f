import DragKit

/// How a list of things to drag looks and acts.
struct ListStyle {
  /// How much of a file's path its row shows.
  enum Naming {
    /// As much as tells it from the list's other files of that name.
    case distinct
    case nameOnly, fullPath
  }

  /// Whether any row drags everything.
  var dragsAll = false
  /// Whether there is only the row that drags everything.
  var isCompact = false
  var showsNames = true
  var naming = Naming.distinct
  var showsThumbnails = true
  var opensOnDoubleClick = true
  var removesDragged = false
  /// Whether the user can remove and reorder rows.
  var isEditable = false
  var chosenIconSide: Double?

  var iconSide: CGFloat { chosenIconSide.map { min(CGFloat($0), 512) } ?? DesktopFont.scaled(48) }

  var rowHeight: CGFloat { max(iconSide, showsNames ? DesktopFont.scaled(36) : 0) + DesktopFont.scaled(16) }

  /// Returns the size of a window for some rows. Half a row at its foot shows that there are more.
  func windowSize(forRows count: CGFloat) -> CGSize {
    let textWidth = DesktopFont.scaled(naming == .fullPath ? 472 : 292)
    let width = showsNames ? iconSide + textWidth : max(rowHeight, DesktopFont.scaled(120))
    let mostRows = max(1, (DesktopFont.scaled(64) * 6 / rowHeight).rounded(.down)) + 0.5
    let height = rowHeight * (isCompact ? 1 : min(max(1, count), mostRows))
    return CGSize(width: width, height: height)
  }
}
