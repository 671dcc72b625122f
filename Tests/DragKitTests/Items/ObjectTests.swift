internal import DragKitCGIO
import DragKitSystem

@Suite struct ObjectTests {
  private let model: Object<GListModel>

  init() throws { model = try #require(Object(owning: g_list_store_new(g_object_get_type()))) }

  private var referenceCount: Int { Int(model.raw.assumingMemoryBound(to: GObject.self).pointee.ref_count) }

  @Test("a cast to the object's own class gives that object")
  func ownClass() { #expect(model.as(GListStore.self)?.raw == model.raw) }

  @Test("a cast to another class is refused")
  func otherClass() { #expect(model.as(GTask.self) == nil) }

  @Test("a cast down and up again gives an equal handle")
  func roundTrip() { #expect(model.as(GListStore.self)?.base == model) }

  @Test("a cast shares its reference")
  func sharing() {
    withExtendedLifetime(model.as(GListStore.self)) { #expect(referenceCount == 1) }
  }

  @Test("a bare pointer of the right class is held for as long as its handle")
  func rightPointer() {
    withExtendedLifetime(Object<GListStore>(checking: model.raw)) { #expect(referenceCount == 2) }
    #expect(referenceCount == 1)
  }

  @Test("a bare pointer of another class is refused, and left as it was")
  func wrongPointer() {
    #expect(Object<GTask>(checking: model.raw) == nil)
    #expect(referenceCount == 1)
  }
}

private enum GListModel: OpaqueClass { static let type = g_list_model_get_type() }

private enum GListStore: OpaqueClass, DerivedClass {
  typealias Base = GListModel
  static let type = g_list_store_get_type()
}

private enum GTask: OpaqueClass { static let type = g_task_get_type() }
