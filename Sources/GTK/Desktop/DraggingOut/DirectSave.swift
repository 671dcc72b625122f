internal import DragKitCGTK
import DragKitCrossing
import DragKitSystem
import DragKitViews
import DragKitWire
import Foundation

/// Offers a drag's promised files for saving straight into a target's folder, on X11.
@MainActor
final class DirectSave {
  /// How long a target has to accept the second offer.
  private static let timeout: TimeInterval = 1

  private let name: FileName
  private let responder: OfferResponder
  private let display: X11Display
  private var source: UInt = 0
  private var isDropped = false
  private var hasRetried = false

  /// Adds direct saving to an offer, before its drag begins. Returns `nil` if it has no promised files.
  init?(for responder: OfferResponder, on display: X11Display) {
    guard let name = responder.offer.promisedFileName else { return nil }
    self.name = name
    self.responder = responder
    self.display = display
    // A window that the drag only passes over has no say in where files are written.
    responder.findSaveDestination = { [weak self] in
      guard let self, isDropped else { return nil }
      return Result { try property.destination() }
    }
  }

  func dragDidBegin(from source: UInt) {
    self.source = source
    property.setName(name)
  }

  func dragWasDropped() { isDropped = true }

  /// Offers a drag again, for direct saving alone, to a target that had not accepted it when it was let go.
  ///
  /// Thunar prefers a list of files, and accepts a drag only at a move after it has been given that. Call this in
  /// the drag's `cancel` signal. If it returns true, it has stopped that, and will drop or cancel the drag itself.
  func retry(_ drag: Object<GdkDrag>, watching watch: X11DragWatch) -> Bool {
    guard !hasRetried, responder.hasBeenAsked, let target = watch.targetUnderRelease else { return false }
    hasRetried = true
    watch.target.follow(target)
    g_signal_stop_emission_by_name(drag.raw, "cancel")
    let deadline = MainLoopClock.shared.schedule(after: Self.timeout) { [weak watch] in
      guard watch?.onAcceptance.take() != nil else { return }
      dragkit_drag_cancel(drag.gdkDrag, GDK_DRAG_CANCEL_NO_TARGET)
    }
    watch.onAcceptance = { [weak watch] in
      watch?.onAcceptance = nil
      deadline.cancel()
      dragkit_drag_drop(drag.gdkDrag)
    }
    // The target would take a late answer to its first request for that of the drop.
    responder.cancelRequests()
    Task { [weak watch] in
      await responder.waitForRequests()
      if watch?.onAcceptance != nil { watch?.reenter(offering: MIMEType.directSave) }
    }
    return true
  }

  private var property: DirectSaveProperty { DirectSaveProperty(of: source, on: display) }
}
