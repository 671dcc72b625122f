import DragKitWire

/// Answers other programs' requests for the items of a drag or a copy, and keeps track of how that goes.
@MainActor
package final class OfferResponder {
  package let offer: OutgoingOffer
  /// Is called when a request starts or ends.
  package var onActivity: (() -> Void)?
  /// Whether a program has been given the items, in some type.
  package private(set) var hasDelivered = false
  /// Whether a program has asked for the items and not got them.
  package private(set) var hasFailed = false
  private var requests: [Int: Task<Void, any Error>] = [:]
  private var requestCount = 0
  private var sendingCount = 0

  package init(_ offer: OutgoingOffer) { self.offer = offer }

  package var isIdle: Bool { requests.isEmpty }

  /// Whether data is on its way, as opposed to being made. That fails by itself if its reader stops.
  package var isSending: Bool { sendingCount > 0 }

  /// Makes the data of some types, and has it sent.
  ///
  /// - Parameters:
  ///   - mimeTypes: The types that were asked for together.
  ///   - send: Is given the data of each type that could be made, even if that is none.
  /// - Returns: The work, which fails unless something was sent. Cancel it if its reader goes away.
  @discardableResult
  package func answer(
    _ mimeTypes: [String], by send: @escaping @MainActor ([String: Data]) async throws -> Void
  )
    -> Task<Void, any Error>
  {
    requestCount += 1
    let number = requestCount
    let asksForItems = mimeTypes.contains { $0 != MIMEType.line && $0 != MIMEType.nothing }
    let request = Task {
      defer {
        requests[number] = nil
        onActivity?()
      }
      do {
        try await makeAndSend(mimeTypes, by: send)
        if asksForItems { hasDelivered = true }
      } catch {
        if asksForItems { noteFailure(error, sending: mimeTypes) }
        throw error
      }
    }
    requests[number] = request
    onActivity?()
    return request
  }

  /// Stops the providers that are working for a program which will never get the result.
  package func cancelRequests() {
    for request in requests.values { request.cancel() }
  }

  private func makeAndSend(_ mimeTypes: [String], by send: ([String: Data]) async throws -> Void) async throws
  {
    var contents: [String: Data] = [:]
    var failure: (any Error)?
    for mimeType in mimeTypes {
      do { contents[mimeType] = try await offer.data(for: mimeType) } catch { failure = error }
    }
    sendingCount += 1
    defer { sendingCount -= 1 }
    try await send(contents)
    if contents.isEmpty, let failure { throw failure }
  }

  private func noteFailure(_ error: any Error, sending mimeTypes: [String]) {
    hasFailed = true
    guard !Task.isCancelled, LoadFailure(error) != .cancelled else { return }
    warn("another program could not be given \(mimeTypes.joined(separator: ", ")): \(error.explanation)")
  }
}
