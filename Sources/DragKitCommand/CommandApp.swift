import DragKit

/// The command's one window, and how its transfers went.
final class CommandApp: UIResponder, UIApplicationDelegate {
  private let manner: Invocation.Manner
  private var window: UIWindow?
  private var hasTransferred = false
  private var hasFailed = false

  private init(manner: Invocation.Manner) { self.manner = manner }

  /// Checks what can be checked at once, and only then opens a window.
  static func run(_ task: Invocation.Task, in manner: Invocation.Manner) throws -> Never {
    let app = CommandApp(manner: manner)
    let controller = try app.makeController(for: task)
    app.window = UIWindow(frame: CGRect(origin: .zero, size: controller.view.bounds.size))
    app.window?.rootViewController = controller
    UIApplication.shared.run { app }
  }

  private func makeController(for task: Invocation.Task) throws -> UIViewController {
    switch task {
    case .drag(let supply, var style, let printer, let keepsDrops):
      try supply.checkFirstFiles()
      try Self.connect()
      style.isEditable = keepsDrops
      let receiver = printer.map { EntryReceiver(printer: $0, keepsDrops: keepsDrops) }
      let list = try makeList(
        "dragkit drag", of: supply.entries(), from: supply, style: style, receiver: receiver)
      if receiver == nil, supply.pathReader == nil { list.onExhausted = close }
      return list
    case .shelf(let supply, let style):
      return try makeShelf(of: supply, style: style)
    case .print(let printer):
      try Self.connect()
      return DropZone(for: printer, onTransfer: transferDidEnd)
    case .save(let folder, let separator):
      let saver = try Saver(into: folder, separator: separator)
      try Self.connect()
      return DropZone(for: saver, onTransfer: transferDidEnd)
    case .inspect(let asJSON):
      return DropZone(for: Inspector(on: try Self.connect(), asJSON: asJSON), onTransfer: transferDidEnd)
    }
  }

  private func makeList(
    _ title: String, of entries: [Entry], from supply: Supply, style: ListStyle, receiver: EntryReceiver?
  )
    throws -> EntryList
  {
    try Self.connect().crossings.quitsAfterTransfer = manner.exitsAfterOne
    let mayGrow = receiver?.keepsDrops == true || supply.pathReader != nil
    let list = EntryList(entries, style: style, spareRows: mayGrow ? 4.5 : 0, onTransfer: transferDidEnd)
    list.title = title
    list.receiver = receiver
    supply.checkOtherFiles()
    supply.pathReader?.readInBackground { list.entries += $0 }
    return list
  }

  /// If a shelf is open, this gives it the things and ends the command.
  private func makeShelf(of supply: Supply, style: ListStyle) throws -> EntryList {
    try supply.checkFirstFiles()
    let entries = try supply.entries()
    let socket = try ShelfSocket()
    guard let listener = try socket.deliverOrListen(entries.map(\.thing)) else {
      var reader = supply.pathReader
      while let words = try reader?.next() {
        guard try socket.deliver(words.map(Thing.init(argument:))) else {
          throw Failure("the shelf has closed")
        }
      }
      exit(CommandError.Status.success.rawValue)
    }
    var style = style
    style.isEditable = true
    let receiver = EntryReceiver(printer: nil, keepsDrops: true)
    let shelf = try makeList("dragkit shelf", of: entries, from: supply, style: style, receiver: receiver)
    listener.serve { things in
      shelf.entries += things.map(Entry.init)
      if things.isEmpty { shelf.view.window?.makeKeyAndVisible() }
    }
    return shelf
  }

  @discardableResult
  private static func connect() throws -> Desktop {
    guard let desktop = Desktop.start() else {
      throw CommandError(.noDisplay, "cannot open a display; set DISPLAY or WAYLAND_DISPLAY")
    }
    return desktop
  }

  private var isBusy: Bool {
    let root = window?.rootViewController
    return (root as? DropZone)?.isBusy ?? ((root as? EntryList)?.receiver?.runningCount ?? 0 > 0)
  }

  private func close() { window?.isHidden = true }

  private func transferDidEnd(succeeded: Bool) {
    hasTransferred = true
    hasFailed = hasFailed || !succeeded
    if manner.exitsAfterOne, !isBusy { close() }
  }

  func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?)
    -> Bool
  {
    window?.makeKeyAndVisible()
    if manner.staysOnTop, let window { Desktop.start()?.keepOnTop(window) }
    return true
  }

  override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    guard presses.first?.key?.closesWindow == true else { return super.pressesBegan(presses, with: event) }
    close()
  }

  func applicationWillTerminate(_: UIApplication) {
    Interruption.stopAll()
    Terminal.clearProgress()
    let status: CommandError.Status =
      hasFailed || isBusy || manner.exitsAfterOne && !hasTransferred ? .failedTransfer : .success
    exit(status.rawValue)
  }
}

extension UIKey {
  /// Whether this is Escape, `q`, Ctrl+W or Ctrl+Q.
  fileprivate var closesWindow: Bool {
    let letter = charactersIgnoringModifiers.lowercased()
    let held = modifierFlags.intersection([.control, .alternate, .command])
    return keyCode == .keyboardEscape || letter == "q" && held.isSubset(of: .control)
      || letter == "w" && held == .control
  }
}
