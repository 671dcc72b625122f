import DragKitItems
import DragKitSystem
import DragKitWire
import Foundation

/// Answers other programs' requests for the items of a drag or a copy, and keeps track of how that goes.
@MainActor
package final class OfferResponder {
  static let notWaitedFor = TransferError(
    .timedOut, "the program under the drag would not wait for the items to be made")

  package let offer: OutgoingOffer
  /// Is called when a request starts or ends.
  package var onActivity: (() -> Void)?
  /// Finds where the target wants the files saved, or `nil` before the drop.
  /// It is set where the desktop has direct saving.
  package var findSaveDestination: (() -> Result<FilePath, any Error>?)?
  /// Whether a program has been given the items, in some type.
  package private(set) var hasDelivered = false
  /// Why a program that asked for the items last failed to get them.
  package private(set) var failure: (any Error)?
  /// Whether a program has asked for the items.
  package private(set) var hasBeenAsked = false
  private var requests: [Int: Task<Void, any Error>] = [:]
  private var requestCount = 0
  private var sendingCount = 0

  package init(_ offer: OutgoingOffer) { self.offer = offer }

  /// The types that can be asked for, best first.
  package var mimeTypes: [String] {
    offer.mimeTypes + (findSaveDestination == nil ? [] : [MIMEType.directSave])
  }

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
    guard mimeTypes != [MIMEType.directSave] else { return saveDirectly(answeringBy: send) }
    let asksForItems = mimeTypes.contains { $0 != MIMEType.line && $0 != MIMEType.nothing }
    return track(asksForItems ? mimeTypes.joined(separator: ", ") : nil) {
      try await self.makeAndSend(mimeTypes, by: send)
    }
  }

  /// Returns when every request that is under way has ended.
  package func waitForRequests() async {
    for request in requests.values { _ = await request.result }
  }

  /// Runs a request. `subject` says what it asks for, unless that is something other than the items.
  private func track(_ subject: String?, _ work: @escaping @MainActor () async throws -> Void) -> Task<
    Void, any Error
  > {
    requestCount += 1
    let number = requestCount
    if subject != nil { hasBeenAsked = true }
    let request = Task {
      defer {
        requests[number] = nil
        onActivity?()
      }
      do {
        try await work()
        if subject != nil { hasDelivered = true }
      } catch {
        if let subject { noteFailure(error, sending: subject) }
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

  /// Chromium asks this too of any drag that passes, with no place to save in.
  private func saveDirectly(answeringBy send: @escaping @MainActor ([String: Data]) async throws -> Void)
    -> Task<Void, any Error>
  {
    let reply = { (letter: String) in try await send([MIMEType.directSave: Data(letter.utf8)]) }
    guard let destination = findSaveDestination?() else { return track(nil) { try await reply("E") } }
    return track("its files") { [offer] in
      do {
        try await offer.save(to: destination.get())
      } catch {
        try? await reply("E")
        throw error
      }
      // The files are there, even if the target has stopped waiting to hear so.
      try? await reply("S")
    }
  }

  private func noteFailure(_ error: any Error, sending subject: String) {
    guard !Task.isCancelled else {
      failure = Self.notWaitedFor
      return
    }
    failure = error
    warn("another program could not be given \(subject): \(error.explanation)")
  }
}
