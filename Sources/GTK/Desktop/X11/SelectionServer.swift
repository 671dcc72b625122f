internal import DragKitCX11
import DragKitCrossing
import DragKitSystem
import Foundation

/// Answers other programs' requests for a drag's or the clipboard's data on X11, in place of GDK.
///
/// GDK's own writer ends a transfer that has failed as if it were whole, and lets one that its reader has
/// abandoned take the pieces of the next. GDK still owns the selection, and lists its types.
@MainActor
final class SelectionServer {
  /// Has a selection served for as long as it is kept.
  final class Service {
    fileprivate let responder: OfferResponder
    /// Recognises a request that is meant for this service, though a later one has taken the selection.
    var isLateRequest: (XSelectionRequestEvent) -> Bool = { _ in false }

    fileprivate init(_ responder: OfferResponder) { self.responder = responder }
  }

  private struct Claim {
    let selection: Atom
    let owner: Window
    weak var service: Service?
  }

  /// A property of another program's window, which can take one answer at a time.
  private struct Mailbox: Hashable {
    let window: Window
    let property: Atom
  }

  private unowned let display: X11Display
  private var claims: [Claim] = []
  private var sending: [Mailbox: Task<Void, any Error>] = [:]

  init(on display: X11Display) {
    self.display = display
    display.interceptEvents { [unowned self] event in
      guard event.type == DragKitCX11.SelectionRequest, answer(event.xselectionrequest) else { return }
      // GDK ignores a request from nobody.
      event.xselectionrequest.requestor = 0
    }
  }

  /// Serves a selection that GDK has just claimed.
  func serve(_ selection: String, with responder: OfferResponder) -> Service {
    let service = Service(responder)
    claims.removeAll { $0.service == nil }
    claims.append(
      Claim(selection: display.atom(selection), owner: display.owner(of: selection), service: service))
    return service
  }

  /// Starts answering a request, and returns whether it is ours to answer.
  private func answer(_ request: XSelectionRequestEvent) -> Bool {
    let rivals = claims.filter { $0.selection == request.selection }
    let claim =
      rivals.first { $0.service?.isLateRequest(request) == true } ?? rivals.last { $0.owner == request.owner }
    guard let responder = claim?.service?.responder, request.requestor != 0,
      let reply = SelectionReply(to: request, offering: responder.mimeTypes, on: display)
    else { return false }
    responder.answer(reply.mimeTypes) { try await self.send($0, in: reply) }
    return true
  }

  private func send(_ contents: [String: Data], in reply: SelectionReply) async throws {
    // A reader that asks again has given up on the last answer, whose next piece would land in this one.
    let mailbox = Mailbox(window: reply.requestor, property: reply.property)
    let abandoned = sending[mailbox]
    abandoned?.cancel()
    let task = Task {
      _ = await abandoned?.result
      try await reply.send(contents)
    }
    sending[mailbox] = task
    defer { if sending[mailbox] == task { sending[mailbox] = nil } }
    try await task.resultForwardingCancellation().get()
  }
}
