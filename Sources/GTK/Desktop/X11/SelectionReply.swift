internal import DragKitCX11
import DragKitItems
import DragKitSystem
import Foundation

/// The answer to one request for a selection, which is sent from a thread and a connection of its own.
struct SelectionReply: Sendable {
  /// One type that was asked for, and the property that it goes in.
  private struct Conversion: Sendable {
    let target: Atom
    let property: Atom
    /// Is `nil` for a type that is not on offer.
    let source: SelectionTarget?
  }

  /// Data that is larger than this goes a piece at a time. It is the size that GDK uses.
  private static let wholeLimit = 256 << 10
  /// Each piece costs four trips through the server. With still larger ones, GTK's reader spends more on memory.
  private static let largePieceSize = 512 << 10

  let requestor: Window
  let property: Atom
  private let displayName: String
  private let selection: Atom
  private let target: Atom
  private let time: Time
  private let conversions: [Conversion]
  /// Whether several types were asked for at once, as a clipboard manager does.
  private let isMultiple: Bool

  /// Returns `nil` for a request that asks for none of the offer's data, such as one for the list of types.
  @MainActor init?(to request: XSelectionRequestEvent, offering mimeTypes: [String], on display: X11Display) {
    requestor = request.requestor
    // Very old programs name no property, and expect the target's.
    property = request.property == 0 ? request.target : request.property
    displayName = display.name
    selection = request.selection
    target = request.target
    time = request.time
    isMultiple = request.target == display.atom("MULTIPLE")
    let pairs = isMultiple ? Self.pairs(in: property, of: requestor, on: display) : [(target, property)]
    let targets = SelectionTarget.all(for: mimeTypes)
    conversions = pairs.map { target, property in
      Conversion(
        target: target, property: property, source: targets.first { display.atom($0.name) == target })
    }
    if self.mimeTypes.isEmpty { return nil }
  }

  /// The types of the offer whose data is needed.
  var mimeTypes: [String] { conversions.compactMap { $0.source?.mimeType }.uniqued() }

  /// Sends the data of each type that has any, and refuses the rest.
  func send(_ contents: [String: Data]) async throws {
    try await BlockingIO.run(silence: TransferLimits.current.silence) { waiter in
      let connection = try X11Connection(to: displayName)
      guard connection.watch(requestor, for: PropertyChangeMask) else { throw Self.readerIsGone }
      let large = begin(contents, on: connection)
      try sendInPieces(large, on: connection, waiter: waiter)
    }
  }

  private static var readerIsGone: Failure { Failure("it stopped reading") }

  @MainActor private static func pairs(in property: Atom, of window: Window, on display: X11Display) -> [(
    Atom, Atom
  )] {
    let atoms = display.property(property, of: window)?.numbers ?? []
    return stride(from: 0, to: atoms.count - 1, by: 2).map { (atoms[$0], atoms[$0 + 1]) }
  }

  /// Writes what is small, announces what is large and tells the reader. Returns the large data by its property.
  private func begin(_ contents: [String: Data], on connection: X11Connection) -> [Atom: (
    type: Atom, rest: Data
  )] {
    var large: [Atom: (type: Atom, rest: Data)] = [:]
    var outcomes: [Atom] = []
    for conversion in conversions {
      guard let source = conversion.source, let data = contents[source.mimeType].map(source.encode) else {
        outcomes += [conversion.target, 0]
        continue
      }
      let type = connection.atom(source.typeName)
      if data.count > Self.wholeLimit {
        write([UInt(data.count)], as: connection.atom("INCR"), to: conversion.property, on: connection)
        large[conversion.property] = (type, data)
      } else {
        write(data, as: type, to: conversion.property, on: connection)
      }
      outcomes += [conversion.target, conversion.property]
    }
    if isMultiple { write(outcomes, as: connection.atom("ATOM_PAIR"), to: property, on: connection) }
    var notice = XEvent()
    notice.xselection = XSelectionEvent(
      type: SelectionNotify, serial: 0, send_event: 1, display: connection.pointer, requestor: requestor,
      selection: selection, target: target, property: contents.isEmpty ? 0 : property, time: time)
    XSendEvent(connection.pointer, requestor, 0, NoEventMask, &notice)
    return large
  }

  /// Writes a piece each time that the reader deletes the last. Only after the whole does it write the empty one.
  private func sendInPieces(
    _ large: [Atom: (type: Atom, rest: Data)], on connection: X11Connection, waiter: BlockingIO
  )
    throws
  {
    let takesLargePieces = XExtendedMaxRequestSize(connection.pointer) * 4 > 2 * Self.largePieceSize
    let pieceSize = takesLargePieces ? Self.largePieceSize : Self.wholeLimit
    var unfinished = large
    while !unfinished.isEmpty {
      let deletion = try connection.nextEvent(waitingWith: waiter) {
        $0.type == PropertyNotify && $0.xproperty.state == PropertyDelete
          && unfinished[$0.xproperty.atom] != nil
      }
      guard let property = deletion?.xproperty.atom, let (type, rest) = unfinished[property] else {
        throw Self.readerIsGone
      }
      write(rest.prefix(pieceSize), as: type, to: property, on: connection)
      unfinished[property] = rest.isEmpty ? nil : (type, rest.dropFirst(pieceSize))
    }
  }

  private func write(_ data: Data, as type: Atom, to property: Atom, on connection: X11Connection) {
    data.withUnsafeBytes { write($0, format: 8, count: data.count, as: type, to: property, on: connection) }
  }

  /// Xlib takes 32-bit items as C's `long`.
  private func write(_ numbers: [UInt], as type: Atom, to property: Atom, on connection: X11Connection) {
    numbers.withUnsafeBytes {
      write($0, format: 32, count: numbers.count, as: type, to: property, on: connection)
    }
  }

  private func write(
    _ items: UnsafeRawBufferPointer, format: Int32, count: Int, as type: Atom, to property: Atom,
    on connection: X11Connection
  ) {
    let start = items.baseAddress?.assumingMemoryBound(to: UInt8.self)
    XChangeProperty(
      connection.pointer, requestor, property, type, format, PropModeReplace, start, Int32(count))
  }
}
