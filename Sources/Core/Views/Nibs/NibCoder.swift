import Foundation

/// What `init(coder:)` is given for an object of a storyboard or a nib.
package final class NibCoder: NSCoder {
  /// What can be set only while an object is made.
  package struct Settings {
    package var reuseIdentifier: String?
    /// The raw value of a table's or a cell's style, or of a button's type.
    package var style = 0

    package init(reuseIdentifier: String? = nil, style: Int = 0) {
      self.reuseIdentifier = reuseIdentifier
      self.style = style
    }
  }

  fileprivate let settings: Settings
  fileprivate let base: AnyClass
  private var configure: (@MainActor (AnyObject) -> Void)?

  /// Creates a coder that calls `configure` at the end of the initializer of `base`, which is a class of ours.
  package init(for base: AnyClass, settings: Settings, configure: @escaping @MainActor (AnyObject) -> Void) {
    self.base = base
    self.settings = settings
    self.configure = configure
  }

  /// Gives the object what the file says of it, unless that has been done.
  @MainActor package func finish(_ object: AnyObject) { configure.take()?(object) }
}

extension NSCoder {
  package var nibSettings: NibCoder.Settings { (self as? NibCoder)?.settings ?? NibCoder.Settings() }

  /// Ends the `init(coder:)` of one of our classes, so that an app's subclass finds its frame and subviews there.
  @MainActor package func finishDecoding(_ object: AnyObject, as base: AnyClass) {
    if let nib = self as? NibCoder, nib.base == base { nib.finish(object) }
  }
}
