internal import DragKitCGTK
import DragKitGeometry
import Foundation

/// Free room behind a box's last row. A box that is only as long as its rows asks for more, until that is given back.
@MainActor
struct ExtraRoom {
  private let box: Widget
  private let isHorizontal: Bool
  /// What the app had asked for, if that has been changed.
  private var request: (width: Int32, height: Int32)?

  /// Returns `nil` if the box's window would have to grow, or the rows would take the room for themselves.
  init?(_ length: CGFloat, behind rows: [Widget], in box: Widget, across isHorizontal: Bool) {
    self.box = box
    self.isHorizontal = isHorizontal
    box.layOutNow()
    let shortfall = length - freeLength(behind: rows)
    guard shortfall > 0 else { return }

    var former = (width: Int32(-1), height: Int32(-1))
    gtk_widget_get_size_request(box.pointer, &former.width, &former.height)
    request = former
    let present =
      isHorizontal
      ? gtk_widget_get_allocated_width(box.pointer) : gtk_widget_get_allocated_height(box.pointer)
    let wanted = present + Int32(saturating: shortfall.rounded(.up))
    gtk_widget_set_size_request(
      box.pointer, isHorizontal ? wanted : former.width, isHorizontal ? former.height : wanted)
    let fits = windowHasRoom
    if fits { box.layOutNow() }
    guard fits, freeLength(behind: rows) >= length - 1 else {
      giveBack()
      return nil
    }
  }

  func giveBack() {
    if let request { gtk_widget_set_size_request(box.pointer, request.width, request.height) }
  }

  private func freeLength(behind rows: [Widget]) -> CGFloat {
    let taken = [rows.first, rows.last].compactMap { $0?.bounds(in: box) }.reduce(CGRect.null) {
      $0.union($1)
    }
    return isHorizontal
      ? CGFloat(gtk_widget_get_width(box.pointer)) - taken.width
      : CGFloat(gtk_widget_get_height(box.pointer)) - taken.height
  }

  private var windowHasRoom: Bool {
    guard let content = box.contentOfWindow?.pointer else { return false }
    let (width, height) = (gtk_widget_get_allocated_width(content), gtk_widget_get_allocated_height(content))
    var least: Int32 = 0
    gtk_widget_measure(
      content, isHorizontal ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
      isHorizontal ? -1 : width,
      &least, nil, nil, nil)
    return least <= (isHorizontal ? width : height)
  }
}
