internal import DragKitCGTK
import DragKitSystem

enum GListModel: OpaqueClass { static let type = g_list_model_get_type() }

extension Object<GListModel> {
  var gListModel: OpaquePointer { OpaquePointer(raw) }

  var count: Int { Int(g_list_model_get_n_items(gListModel)) }

  func item(at index: Int) -> Object<GObject>? {
    Object<GObject>(owning: g_list_model_get_object(gListModel, guint(index)))
  }

  /// Returns those of the items that are of a class.
  func items<Item: ObjectClass>(of type: Item.Type) -> [Object<Item>] {
    (0..<count).compactMap { item(at: $0)?.as(type) }
  }
}
