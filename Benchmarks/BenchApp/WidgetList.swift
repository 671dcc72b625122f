import DragKit
import DragKitBenchKit

/// Opens a GTK window with the C program's `GtkListView`, whose rows reorder.
@MainActor func showWidgetList(of count: Int, titled title: String) {
  guard let list = bench_make_list(Int32(count)) else { return }
  bench_open_window(title, bench_make_scroller(list))
  UIView.adopting(list).reorderable { row in row }.reorderContainer(for: Int.self, itemID: \.self) { _ in
    bench_emit("ended", "y", bench_list_offset(list))
  }
}
