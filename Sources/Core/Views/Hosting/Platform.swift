import Foundation

/// What views need from the world: the desktop, or the test driver in its place.
@MainActor
package protocol Platform: AnyObject, Sendable {
  var clock: any PlatformClock { get }
  /// Whether the user has asked for no animations.
  var reducesMotion: Bool { get }
  /// How long a caret is on and then off, or `nil` if it does not blink.
  var caretBlinkPeriod: TimeInterval? { get }
  /// The responder after a window.
  var application: UIResponder? { get }

  /// The open windows, oldest first.
  var windows: [UIWindow] { get }

  /// Puts a window on screen. The platform keeps the window until its host is closed.
  func open(_ window: UIWindow) -> any WindowHost
  /// Hands a link to the program that the user has chosen for such links.
  func openLink(_ url: URL)
  /// Is told that a view with interactions has left its window, or that a window has closed.
  func viewsDidLeave()
}

extension Platform {
  /// Has a screen reader speak, from the window that has the keyboard if any does.
  package func announce(_ text: String, orElseFrom window: UIWindow? = nil) {
    let hosts = windows.compactMap(\.host)
    let host = hosts.first(where: \.hasKeyboard) ?? window?.host ?? hosts.first
    host?.announce(text)
  }
}

/// The place on screen of one window.
@MainActor
package protocol WindowHost: AnyObject {
  var traits: UITraitCollection { get }
  /// Whether the window has the keyboard focus.
  var hasKeyboard: Bool { get }
  /// Whether the window is a widget among another toolkit's, to which Tab goes on from its last view.
  var isEmbedded: Bool { get }

  /// The part of the window that another toolkit's scrollers leave to be seen, or `nil` for all of it.
  var visibleArea: CGRect? { get }
  /// Where the window is in another toolkit's, if it is embedded.
  var placement: WindowPlacement? { get }
  /// The view that stands for the nearest adopted widget around the window.
  var enclosingView: UIView? { get }

  /// Has another toolkit's scrollers bring an area of the window into sight.
  func reveal(_ area: CGRect)
  /// Asks for a call of `UIWindow.renderFrame()` soon.
  func setNeedsFrame()
  /// Takes up a new title or size from the window, and brings it forward if asked.
  func update(raising: Bool)
  /// Takes the keyboard focus.
  func takeKeyboard()
  /// Offers the key that is being handled to the input method, and returns whether that took it.
  func offerToInputMethod(_ key: UIKey) -> Bool
  /// Has the input method give up the text that it has under way.
  func resetInputMethod()
  /// Is told that the window's `textInput` is another, or that its text or caret has changed.
  func textInputDidChange()
  /// Has a screen reader speak.
  func announce(_ text: String)
  /// Opens a clear window of a size for a progress sheet, or returns `nil` if this window can show that itself.
  func openWindowForSheet(size: CGSize) -> UIWindow?
  func close()
}

/// Finds the platform for calls that name no window.
package enum Platforms {
  /// The test driver's, inside its calls. Being task-local, it lets tests run side by side.
  @TaskLocal package static var scoped: (any Platform)?
  /// The desktop, once the application has started.
  @MainActor package static var installed: (any Platform)?

  @MainActor package static var current: (any Platform)? { scoped ?? installed }
}
