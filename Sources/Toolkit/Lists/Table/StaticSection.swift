import DragKitRows
import Foundation

/// A section whose cells a storyboard lays down.
package struct StaticSection {
  package typealias Row = (cell: UITableViewCell, height: CGFloat?)

  let header: String?
  let footer: String?
  let rows: [Row]

  package init(header: String?, footer: String?, rows: [Row]) {
    self.header = header
    self.footer = footer
    self.rows = rows
  }
}

extension UITableViewController {
  func staticSection(_ section: Int) -> StaticSection? { staticSections.dropFirst(max(0, section)).first }

  func staticRow(at path: IndexPath) -> StaticSection.Row? {
    staticSection(path.section)?.rows.dropFirst(max(0, path.row)).first
  }
}
