/// How a value is had from an item: which representation to ask for, and what to make of its answer.
struct Reading<Value>: Sendable {
  let source: Representation
  var form = Payload.Form.data
  /// Runs on a background thread, and may block.
  let convert: Load<Value>.Conversion

  func map<Other>(_ transform: @escaping @Sendable (Value) throws -> Other) -> Reading<Other> {
    Reading<Other>(source: source, form: form) { try transform(convert($0, $1)) }
  }
}
