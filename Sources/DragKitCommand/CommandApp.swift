import DragKit

/// The command's one window, and how its transfers went.
final class CommandApp: UIResponder, UIApplicationDelegate {
  private var window: UIWindow?
  private var exitsAfterOne = false
  private var hasTransferred = false
  private var hasFailed = false

  /// Checks all that can be checked, and only then opens a window.
  static func run(_ task: Invocation.Task, exitsAfterOne: Bool) throws -> Never {
    let app = CommandApp()
    app.exitsAfterOne = exitsAfterOne
    let controller = try app.makeController(for: task)
    app.window = UIWindow(frame: CGRect(origin: .zero, size: controller.view.bounds.size))
    app.window?.rootViewController = controller
    UIApplication.shared.run { app }
  }

  private func makeController(for task: Invocation.Task) throws -> UIViewController {
    switch task {
    case .drag(let paths, let inputName):
      let files = try paths.map { try $0.map(OfferedItem.init(file:)) }
      try Self.connect().crossings.quitsAfterTransfer = exitsAfterOne
      return OfferedItemList(
        try files.map { try $0 ?? OfferedItem(readingStandardInputAs: inputName) }, onTransfer: transferDidEnd
      )
    case .print(let separator):
      try Self.connect()
      return DropZone(for: Printer(separator: separator), onTransfer: transferDidEnd)
    case .save(let folder, let separator):
      let saver = try Saver(into: folder, separator: separator)
      try Self.connect()
      return DropZone(for: saver, onTransfer: transferDidEnd)
    case .inspect(let asJSON):
      return DropZone(for: Inspector(on: try Self.connect(), asJSON: asJSON), onTransfer: transferDidEnd)
    }
  }

  @discardableResult
  private static func connect() throws -> Desktop {
    guard let desktop = Desktop.start() else {
      throw CommandError(.noDisplay, "cannot open a display; set DISPLAY or WAYLAND_DISPLAY")
    }
    return desktop
  }

  private var isBusy: Bool { (window?.rootViewController as? DropZone)?.isBusy == true }

  private func transferDidEnd(succeeded: Bool) {
    hasTransferred = true
    hasFailed = hasFailed || !succeeded
    if exitsAfterOne, !isBusy { window?.isHidden = true }
  }

  func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?)
    -> Bool
  {
    window?.makeKeyAndVisible()
    return true
  }

  override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    guard presses.first?.key?.keyCode == .keyboardEscape else {
      return super.pressesBegan(presses, with: event)
    }
    window?.isHidden = true
  }

  func applicationWillTerminate(_: UIApplication) {
    Interruption.stopAll()
    Terminal.clearProgress()
    let status: CommandError.Status =
      hasFailed || isBusy || exitsAfterOne && !hasTransferred ? .failedTransfer : .success
    exit(status.rawValue)
  }
}
