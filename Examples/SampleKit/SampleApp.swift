@_exported import DragKit

/// An app with one window. Each sample's `@main` class says what goes in it.
@MainActor
public protocol SampleApp: UIApplicationDelegate {
  var windowSize: CGSize { get }
  func makeController() -> UIViewController
}

extension SampleApp {
  public func application(
    _ application: UIApplication,
    didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    let window = UIWindow(frame: CGRect(origin: .zero, size: windowSize))
    window.rootViewController = makeController()
    window.makeKeyAndVisible()
    return true
  }
}

/// Says on standard output what has just happened. `print` would hold the line back in a pipe.
public func report(_ event: String) {
  try? FileHandle.standardOutput.write(contentsOf: Data("\(event)\n".utf8))
}

extension CGSize {
  /// The size in words, as in "600×400".
  public var label: String { "\(Int(width))×\(Int(height))" }
}

extension CGRect {
  public var middle: CGPoint { CGPoint(x: midX, y: midY) }
}

extension UILabel {
  public convenience init(
    _ text: String, size: CGFloat, weight: UIFont.Weight = .regular, color: UIColor = .label,
    alignment: NSTextAlignment = .natural
  ) {
    self.init()
    self.text = text
    font = .systemFont(ofSize: size, weight: weight)
    textColor = color
    textAlignment = alignment
  }
}

extension UIImageView {
  /// Creates a draggable view that a picture fills, with rounded corners.
  public convenience init(photo: UIImage?) {
    self.init(image: photo)
    contentMode = .scaleAspectFill
    clipsToBounds = true
    isUserInteractionEnabled = true
    layer.cornerRadius = 10
  }
}
