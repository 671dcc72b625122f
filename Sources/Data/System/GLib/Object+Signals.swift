internal import DragKitCGIO

/// What a signal was emitted with. Index 0 is the first argument after the object itself.
package struct SignalArguments {
  fileprivate let values: UnsafeRawPointer?
  fileprivate let result: UnsafeMutableRawPointer?

  private func value(_ index: Int) -> UnsafePointer<GValue>? {
    values?.assumingMemoryBound(to: GValue.self).advanced(by: index + 1)
  }

  package func pointer(_ index: Int) -> UnsafeMutableRawPointer? { g_value_peek_pointer(value(index)) }
  package func double(_ index: Int) -> Double { g_value_get_double(value(index)) }
  package func int(_ index: Int) -> Int { Int(g_value_get_int(value(index))) }
  package func uint(_ index: Int) -> UInt32 { g_value_get_uint(value(index)) }
  package func string(_ index: Int) -> String {
    g_value_get_string(value(index)).map { String(cString: $0) } ?? ""
  }
  package func enumeration(_ index: Int) -> Int { Int(g_value_get_enum(value(index))) }

  package func setResult(_ isTrue: Bool) {
    g_value_set_boolean(result?.assumingMemoryBound(to: GValue.self), isTrue ? 1 : 0)
  }

  package func setResult(flags: UInt32) {
    g_value_set_flags(result?.assumingMemoryBound(to: GValue.self), flags)
  }
}

private typealias Handler = (SignalArguments) -> Void

/// A signal handler, disconnected when this goes.
package final class SignalHandler: Sendable {
  private let object: ObjectReference
  private let identifier: UInt

  fileprivate init(_ object: ObjectReference, _ identifier: UInt) {
    self.object = object
    self.identifier = identifier
  }

  deinit {
    if g_signal_handler_is_connected(object.raw, identifier) != 0 {
      g_signal_handler_disconnect(object.raw, identifier)
    }
  }

  /// Calls `handler` for as long as a GObject of any class lasts, without making it last.
  @discardableResult
  package static func connect(
    _ signal: String, of object: UnsafeMutableRawPointer, isAfterDefault: Bool = false,
    _ handler: @escaping (SignalArguments) -> Void
  ) -> UInt {
    let box = Box<Handler>.retain(handler)
    let closure = g_closure_new_simple(guint(MemoryLayout<GClosure>.size), box)
    g_closure_add_finalize_notifier(closure, box) { box, _ in releaseBox(box) }
    g_closure_set_meta_marshal(closure, box) { _, result, _, values, _, box in
      Box<Handler>.peek(box)?(SignalArguments(values: values, result: result))
    }
    // GObject wants an ordinary marshaller too, though the one above takes its place.
    g_closure_set_marshal(closure, g_cclosure_marshal_generic)
    return g_signal_connect_closure(object, signal, closure, isAfterDefault ? 1 : 0)
  }
}

/// A handler that hears a signal ahead of all others, until it is removed.
package struct SignalHook {
  private let signal: guint
  private let identifier: UInt

  fileprivate init(_ signal: guint, _ handler: @escaping Handler) {
    self.signal = signal
    identifier = g_signal_add_emission_hook(
      signal, 0,
      { _, _, values, box in
        Box<Handler>.peek(box)?(SignalArguments(values: values, result: nil))
        return 1
      }, Box<Handler>.retain(handler), { releaseBox($0) })
  }

  package func remove() { g_signal_remove_emission_hook(signal, identifier) }
}

extension Object {
  /// Calls `handler`, on the emitting thread, for as long as the result is kept.
  package func observe(
    _ signal: String, isAfterDefault: Bool = false, _ handler: @escaping (SignalArguments) -> Void
  ) -> SignalHandler {
    SignalHandler(reference, SignalHandler.connect(signal, of: raw, isAfterDefault: isAfterDefault, handler))
  }

  /// Calls `handler` at each emission from now on, ahead of every handler, even those that were connected first.
  @discardableResult
  package func intercept(_ name: String, _ handler: @escaping (SignalArguments) -> Void) -> SignalHook {
    let filter: Handler = { [self] arguments in
      if arguments.pointer(-1) == raw { handler(arguments) }
    }
    let instance = raw.assumingMemoryBound(to: GTypeInstance.self)
    let signal = g_signal_lookup(name, instance.pointee.g_class.pointee.g_type)
    return SignalHook(signal, filter)
  }
}
