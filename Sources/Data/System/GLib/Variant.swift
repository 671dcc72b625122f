internal import DragKitCGIO
import Foundation

/// One reference to a `GVariant`, the value in a D-Bus message. It is `Sendable` because it never changes.
///
/// The readers assume the type, so check ``signature`` once on whatever another program sent.
package final class Variant: @unchecked Sendable {
  package let pointer: OpaquePointer?

  /// Adds a reference to a value, or takes the floating one of a new value.
  package init(retaining pointer: OpaquePointer?) { self.pointer = g_variant_ref_sink(pointer) }

  package init(owning pointer: OpaquePointer?) { self.pointer = pointer }

  deinit { g_variant_unref(pointer) }

  package convenience init(_ number: UInt32) { self.init(retaining: g_variant_new_uint32(number)) }
  package convenience init(_ number: Int64) { self.init(retaining: g_variant_new_int64(gint64(number))) }
  package convenience init(_ number: CGFloat) { self.init(retaining: g_variant_new_double(Double(number))) }
  package convenience init(_ text: String) { self.init(retaining: g_variant_new_string(text)) }
  package convenience init(descriptorAt index: Int32) { self.init(retaining: g_variant_new_handle(index)) }

  package convenience init(_ data: Data) {
    self.init(
      retaining: data.withUnsafeBytes { bytes in
        Self.withType("y") { g_variant_new_fixed_array($0, bytes.baseAddress, gsize(bytes.count), 1) }
      })
  }

  package convenience init(_ numbers: [UInt32]) {
    self.init(
      retaining: Self.withType("u") { g_variant_new_fixed_array($0, numbers, gsize(numbers.count), 4) })
  }

  package static func tuple(_ fields: Variant...) -> Variant {
    withExtendedLifetime(fields) {
      Variant(retaining: g_variant_new_tuple(fields.map(\.pointer), gsize(fields.count)))
    }
  }

  /// Returns a dictionary of the type `a{sv}`, in which D-Bus calls take their options.
  package static func options(_ flags: KeyValuePairs<String, Bool> = [:]) -> Variant {
    let entries = flags.map { name, isOn in
      let value = g_variant_new_variant(g_variant_new_boolean(isOn ? 1 : 0))
      return Variant(retaining: g_variant_new_dict_entry(g_variant_new_string(name), value))
    }
    return array(of: "{sv}", entries)
  }

  package static func array(of signature: String, _ elements: [Variant]) -> Variant {
    withExtendedLifetime(elements) {
      Variant(
        retaining: withType(signature) {
          g_variant_new_array($0, elements.map(\.pointer), gsize(elements.count))
        })
    }
  }

  package var signature: String { String(cString: g_variant_get_type_string(pointer)) }
  package var count: Int { Int(g_variant_n_children(pointer)) }
  package var elements: [Variant] { (0..<count).map { self[$0] } }

  package subscript(index: Int) -> Variant {
    Variant(owning: g_variant_get_child_value(pointer, gsize(index)))
  }

  package var bool: Bool { g_variant_get_boolean(pointer) != 0 }
  package var uint32: UInt32 { g_variant_get_uint32(pointer) }
  package var int64: Int64 { Int64(g_variant_get_int64(pointer)) }
  package var string: String { String(cString: g_variant_get_string(pointer, nil)) }
  package var descriptorIndex: Int32 { g_variant_get_handle(pointer) }
  package var data: Data { Bytes(owning: g_variant_get_data_as_bytes(pointer)).data }

  package var uint32s: [UInt32] {
    var count: gsize = 0
    let start = g_variant_get_fixed_array(pointer, &count, 4)?.assumingMemoryBound(to: UInt32.self)
    return withExtendedLifetime(self) { Array(UnsafeBufferPointer(start: start, count: Int(count))) }
  }

  /// The value inside however many layers of the type `v`.
  package var unwrapped: Variant {
    signature == "v" ? Variant(owning: g_variant_get_variant(pointer)).unwrapped : self
  }

  /// The number, or zero if it is not finite.
  package var finiteNumber: CGFloat {
    let number = g_variant_get_double(pointer)
    return number.isFinite ? CGFloat(number) : 0
  }

  private static func withType(_ signature: String, _ make: (OpaquePointer?) -> OpaquePointer?)
    -> OpaquePointer?
  {
    let type = g_variant_type_new(signature)
    defer { g_variant_type_free(type) }
    return make(type)
  }
}
