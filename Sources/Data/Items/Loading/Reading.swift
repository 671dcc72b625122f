import DragKitSystem
import Foundation

/// How a value is had from an item: which representation to ask for, and what to make of its answer.
struct Reading<Value>: Sendable {
  enum Outcome {
    case ready(Value)
    /// What is left to do may suspend, as an app's importer may, and so needs a task.
    case pending(@Sendable () async throws -> Value)
  }

  let source: Representation
  var request = Representation.Request(form: .data)
  /// Runs on a background thread, and may block.
  let outcome: @Sendable (Payload, FileDescriptor.Meter) throws -> Outcome

  func map<Other>(_ transform: @escaping @Sendable (Value) throws -> Other) -> Reading<Other> {
    Reading<Other>(source: source, request: request) { [outcome] payload, meter in
      switch try outcome(payload, meter) {
      case .ready(let value): .ready(try transform(value))
      case .pending(let finish): .pending { try transform(await finish()) }
      }
    }
  }

  func mapInTask<Other>(_ transform: @escaping @Sendable (Value) async throws -> Other) -> Reading<Other>
  where Value: Sendable {
    Reading<Other>(source: source, request: request) { [outcome] payload, meter in
      switch try outcome(payload, meter) {
      case .ready(let value): .pending { try await transform(value) }
      case .pending(let finish): .pending { try await transform(finish()) }
      }
    }
  }
}

extension Reading {
  /// Creates a reading of a representation's bytes. `decode` may block.
  init(bytesOf source: Representation, decode: @escaping @Sendable (Data) throws -> Value) {
    self.init(source: source) { [type = source.type] payload, meter in
      .ready(try decode(payload.data(of: type, meter: meter)))
    }
  }

  /// Creates a reading that has no need of the contents, since the value was registered in this process.
  init(inPlaceOf source: Representation, value: @escaping @Sendable () -> Value) {
    self.init(source: Representation(type: source.type, payload: .data(Data()))) { _, _ in .ready(value()) }
  }
}
