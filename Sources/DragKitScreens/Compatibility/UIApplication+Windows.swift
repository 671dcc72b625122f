extension UIApplication {
  /// The window that has the keyboard, or else the oldest.
  public var keyWindow: UIWindow? { windows.first(where: \.isKeyWindow) ?? windows.first }
}

extension UIWindow {
  /// Whether keys come to this window.
  public var isKeyWindow: Bool { host?.hasKeyboard == true }
}
