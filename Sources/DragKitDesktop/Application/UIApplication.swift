internal import DragKitCGTK

/// The start of an app. Mark one conforming class `@main`, and open a window when it has launched.
///
///     @main final class App: UIResponder, UIApplicationDelegate {
///       var window: UIWindow?
///
///       func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?)
///         -> Bool
///       {
///         window = UIWindow()
///         window?.rootViewController = BoardController()
///         window?.makeKeyAndVisible()
///         return true
///       }
///     }
@preconcurrency @MainActor
public protocol UIApplicationDelegate: NSObjectProtocol {
  /// Creates the delegate, once the display is open.
  init()

  /// Is called once, when windows can be opened. The options are always `nil`, and the result is not used.
  func application(
    _ application: UIApplication,
    didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool

  /// Is called when the last window has closed, just before the process exits.
  func applicationWillTerminate(_ application: UIApplication)
}

extension UIApplicationDelegate {
  public func application(
    _ application: UIApplication,
    didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool { true }

  public func applicationWillTerminate(_ application: UIApplication) {}

  /// Runs the app until its last window closes. With no display it says so and exits with status 1.
  public static func main() { UIApplication.shared.run { Self() } }
}

/// The running app.
public final class UIApplication: UIResponder {
  /// Names a launch option. A desktop passes none.
  public struct LaunchOptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String
    public init(rawValue: String) { self.rawValue = rawValue }
  }

  /// The one application.
  public static let shared = UIApplication()

  /// The instance of the `@main` class, or `nil` in an app that GTK runs.
  public private(set) var delegate: (any UIApplicationDelegate)?

  /// The open windows, oldest first.
  public var windows: [UIWindow] { Desktop.running?.hosts.filter { !$0.isEmbedded }.map(\.window) ?? [] }

  public override var next: UIResponder? { delegate as? UIResponder }

  package func run(_ makeDelegate: () -> any UIApplicationDelegate) -> Never {
    let name = ProcessInfo.processInfo.processName
    g_set_prgname(name)
    guard let desktop = Desktop.start() else {
      let message =
        "\(name): cannot open a display; set DISPLAY or WAYLAND_DISPLAY, or run it under xvfb-run\n"
      try? FileHandle.standardError.write(contentsOf: Data(message.utf8))
      exit(1)
    }
    delegate = makeDelegate()
    _ = delegate?.application(self, didFinishLaunchingWithOptions: nil)
    MainLoop.run { desktop.hasOpenedWindow && desktop.hosts.isEmpty }
    desktop.prepareToQuit()
    delegate?.applicationWillTerminate(self)
    exit(0)
  }
}
