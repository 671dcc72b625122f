internal import DragKitCGTK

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
  /// The scenes whose windows have not been closed.
  public internal(set) var connectedScenes: Set<UIScene> = []

  /// The open windows, oldest first.
  public var windows: [UIWindow] { Desktop.running?.hosts.filter { !$0.isEmbedded }.map(\.window) ?? [] }

  public override var next: UIResponder? { delegate as? UIResponder }

  /// Runs the app, and calls `didLaunch` when its delegate has been told of the launch.
  package func run(_ makeDelegate: () -> any UIApplicationDelegate, didLaunch: () -> Void = {}) -> Never {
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
    didLaunch()
    connectScene(for: nil)
    delegate?.applicationDidBecomeActive(self)
    MainLoop.run { desktop.hasOpenedWindow && desktop.hosts.isEmpty }
    desktop.prepareToQuit()
    delegate?.applicationDidEnterBackground(self)
    delegate?.applicationWillTerminate(self)
    exit(0)
  }
}
