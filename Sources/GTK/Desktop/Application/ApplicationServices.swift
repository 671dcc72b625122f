import DragKitItems
import DragKitViews

/// What the desktop is once the toolkit's `App` module is linked. A GTK app that only adopts widgets has none of it.
@MainActor
package protocol ApplicationServices {
  /// `UIApplication.shared`.
  var sharedApplication: UIResponder { get }

  /// Is told of a drag that was let go over no window, for which an app with scenes may open one.
  func itemsWereDroppedOnDesktop(_ providers: [NSItemProvider])
  func makeInputMethod(for window: UIWindow, in widget: Widget) -> any KeyFiltering
  func makeTextMirror(isSecure: Bool) -> any TextMirroring
}

/// An input method, which gets keys ahead of the text that is being typed in.
@MainActor
package protocol KeyFiltering {
  /// Offers the `GdkEvent` of a key's press or release, and returns whether the input method took it.
  func filter(_ event: OpaquePointer?) -> Bool
  /// Gives up the text that is under way.
  func reset()
  /// Has the focus and the caret's place passed on, once the change that is under way is over.
  func setNeedsUpdate()
  func close()
}

/// A widget that gives screen readers the text of one of our text controls.
@MainActor
package protocol TextMirroring {
  var widget: Widget { get }

  func show(_ client: any TextInputClient)
}

extension Desktop {
  var services: (any ApplicationServices)? { self as? any ApplicationServices }
}
