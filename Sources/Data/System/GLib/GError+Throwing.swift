internal import DragKitCGIO

/// Makes a call that reports failure through a `GError`, and throws its message.
///
/// `GErrorStruct` is always `GError`; naming it would put a C type in this module's interface.
@discardableResult
package func throwingGError<Value, GErrorStruct>(
  _ call: (UnsafeMutablePointer<UnsafeMutablePointer<GErrorStruct>?>) -> Value
) throws -> Value {
  var reported: UnsafeMutablePointer<GErrorStruct>?
  let value = call(&reported)
  guard let error = UnsafeMutableRawPointer(reported)?.assumingMemoryBound(to: GError.self) else {
    return value
  }
  defer { g_error_free(error) }
  throw Failure(String(cString: error.pointee.message))
}
