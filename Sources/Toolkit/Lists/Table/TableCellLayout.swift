import DragKitControls
import DragKitGeometry
import DragKitViews
import Foundation

/// Places a table cell's own image and labels as its style has them.
@MainActor
struct TableCellLayout {
  private static let captionWidth: CGFloat = 92

  let cell: UITableViewCell
  let style: UITableViewCell.CellStyle

  /// The height that a label of several lines calls for, if there is one.
  var heightOfLines: CGFloat? {
    let labels = [cell.textLabel, style == .subtitle ? cell.detailTextLabel : nil].compactMap(\.self)
    guard labels.contains(where: { $0.numberOfLines != 1 }) else { return nil }
    cell.layoutIfNeeded()
    let height = labels.reduce(0) { $0 + $1.sizeThatFits(CGSize(width: $1.frame.width, height: 0)).height }
    let margins = UITableViewCell.contentMargins
    return max(UITableView.defaultRowHeight, height + margins.top + margins.bottom)
  }

  /// Lays them out in an area of the content view, which is given as if the cell read from the left.
  func place(in area: CGRect) {
    placeLabels(in: placeImage(in: area))
    guard cell.isRightToLeft else { return }
    for part in [cell.imageView, cell.textLabel, cell.detailTextLabel].compactMap(\.self) {
      part.frame = part.frame.mirrored(within: cell.contentView.bounds.width)
    }
  }

  /// Returns the area that is left.
  private func placeImage(in area: CGRect) -> CGRect {
    let picture = cell.imageView?.image?.size ?? .zero
    let fitted = picture.scaled(
      by: min(1, picture.scale(toFit: CGSize(width: area.width / 2, height: area.height - 8))))
    cell.imageView?.frame = CGRect(
      origin: CGPoint(x: area.minX, y: (area.midY - fitted.height / 2).rounded()), size: fitted)
    return fitted.width > 0 ? area.inset(by: UIEdgeInsets(left: fitted.width.rounded() + 12)) : area
  }

  private func placeLabels(in area: CGRect) {
    let (textLabel, detailTextLabel) = (cell.textLabel, cell.detailTextLabel)
    switch style {
    case .default:
      textLabel?.frame = area
    case .value1:
      let width = min(detailTextLabel?.intrinsicContentSize.width ?? 0, area.width / 2)
      let (detail, text) = area.divided(atDistance: width, from: .maxXEdge)
      textLabel?.frame = text
      detailTextLabel?.frame = detail
    case .value2:
      let width = min(DesktopFont.scaled(Self.captionWidth), area.width / 2)
      let (caption, rest) = area.divided(atDistance: width, from: .minXEdge)
      textLabel?.frame = caption
      detailTextLabel?.frame = rest.inset(by: UIEdgeInsets(left: 8))
    case .subtitle:
      let title = Self.height(of: textLabel, within: area.width, oneLine: 21)
      let detail = Self.height(of: detailTextLabel, within: area.width, oneLine: 17)
      let top = area.midY.rounded() - ((title + detail) / 2).rounded()
      textLabel?.frame = CGRect(x: area.minX, y: top, width: area.width, height: title)
      detailTextLabel?.frame = CGRect(x: area.minX, y: top + title, width: area.width, height: detail)
    }
  }

  /// Returns the height of a label in the subtitle style. `oneLine` is for the usual desktop font.
  private static func height(of label: UILabel?, within width: CGFloat, oneLine: CGFloat) -> CGFloat {
    let least = DesktopFont.scaled(oneLine)
    guard let label, label.numberOfLines != 1 else { return least }
    return max(least, label.sizeThatFits(CGSize(width: width, height: 0)).height)
  }
}
