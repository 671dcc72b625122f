import Foundation

/// The desktop's side of a drag that started here. It tells its ``OutgoingDrag`` what happens.
@MainActor
package protocol DesktopDrag: AnyObject {
  /// Whether the desktop shows the picture over the app's own windows too, and not only outside them.
  var showsPictureEverywhere: Bool { get }

  /// Whether the button may have come up over another program, as far as the desktop tells.
  var mayBeOverOtherProgram: Bool { get }

  /// Takes the pointer back, in mid-drag.
  func cancel()
  func hidePicture(after delay: TimeInterval)
  /// Is called once, when nothing more needs reporting.
  func finish()
}
