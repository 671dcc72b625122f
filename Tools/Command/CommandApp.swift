import DragKit
import DragKitCrossing
import DragKitSystem

/// The command's one window, and how its transfers went.
final class CommandApp: UIResponder, UIApplicationDelegate {
  private let options: Invocation.WindowOptions
  private var window: UIWindow?
  private var shelfListener: ShelfListener?
  private var hasTransferred = false
  private var hasFailed = false

  private init(options: Invocation.WindowOptions) { self.options = options }

  /// Checks what can be checked at once, and only then opens a window.
  static func run(_ task: Invocation.Task, in options: Invocation.WindowOptions) throws -> Never {
    if options.isVerbose { DebugLog.turnOn() }
    let app = CommandApp(options: options)
    let controller = try app.makeController(for: task)
    let size = controller.view.bounds.size
    app.window = UIWindow(
      frame: CGRect(x: 0, y: 0, width: options.width ?? size.width, height: options.height ?? size.height))
    app.window?.floats = options.floats
    app.window?.rootViewController = controller
    UIApplication.shared.run { app }
  }

  private func makeController(for task: Invocation.Task) throws -> UIViewController {
    switch task {
    case .drag(let source, var style, let printer, let keepsDrops):
      try source.checkFirstFiles()
      try Self.connect()
      style.isEditable = keepsDrops
      let receiver = printer.map { EntryReceiver(printer: $0, keepsDrops: keepsDrops) }
      let list = try makeList(
        "dragkit drag", of: source.entries(), from: source, style: style, receiver: receiver)
      source.checkOtherFiles()
      if source.pathReader == nil { inputDidEnd(for: list) }
      return list
    case .shelf(let source, let style):
      return try makeShelf(of: source, style: style)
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
    _ title: String, of entries: [Entry], from source: EntrySource, style: ListStyle, receiver: EntryReceiver?
  )
    throws -> EntryList
  {
    try Self.connect().crossings.quitsAfterTransfer = options.exitsAfterOne
    RowContents.prepareInBackground()
    let mayGrow = receiver?.keepsDrops == true || source.pathReader != nil
    let list = EntryList(entries, style: style, spareRows: mayGrow ? 4.5 : 0, onTransfer: transferDidEnd)
    list.title = title
    list.receiver = receiver
    source.pathReader?.readInBackground({ list.insert($0) }, didEnd: { self.inputDidEnd(for: list) })
    return list
  }

  /// A list that nothing more can be added to has no reason to stay open empty.
  private func inputDidEnd(for list: EntryList) {
    guard list.receiver == nil else { return }
    list.onExhausted = close
    guard list.entries.isEmpty else { return }
    if hasTransferred {
      close()
    } else {
      Terminal.fail(CommandError(.badFile, "standard input named no files"))
    }
  }

  /// If a shelf is open, this gives it the things and ends the command.
  private func makeShelf(of source: EntrySource, style: ListStyle) throws -> EntryList {
    try source.checkFirstFiles()
    let entries = try source.entries()
    let socket = try ShelfSocket()
    let things = { try entries.map(\.content).checked() }
    guard case .becameShelf(let listener) = try socket.deliverOrListen(things) else {
      var reader = source.pathReader
      while let words = try reader?.next() {
        guard try socket.deliver(words.map(DragContent.init(argument:)).checked()) else {
          throw Failure("the shelf has closed")
        }
      }
      exit(CommandError.Status.success.rawValue)
    }
    var style = style
    style.isEditable = true
    let receiver = EntryReceiver(printer: nil, keepsDrops: true)
    let shelf = try makeList("dragkit shelf", of: entries, from: source, style: style, receiver: receiver)
    shelfListener = listener
    listener.serve { things in
      shelf.insert(things.map(Entry.init))
      if things.isEmpty { shelf.view.window?.makeKeyAndVisible() }
    }
    return shelf
  }

  @discardableResult
  private static func connect() throws -> Desktop {
    guard let desktop = Desktop.start(with: .lightest) else {
      throw CommandError(.noDisplay, "cannot open a display; set DISPLAY or WAYLAND_DISPLAY")
    }
    return desktop
  }

  private var isBusy: Bool {
    switch window?.rootViewController {
    case let zone as DropZone: zone.isBusy
    case let list as EntryList: (list.receiver?.runningCount ?? 0) > 0
    default: false
    }
  }

  private func close() { window?.isHidden = true }

  private func transferDidEnd(succeeded: Bool) {
    hasTransferred = true
    hasFailed = hasFailed || !succeeded
    if options.exitsAfterOne, !isBusy { close() }
  }

  func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?)
    -> Bool
  {
    window?.makeKeyAndVisible()
    if options.staysOnTop, let window { Desktop.start()?.keepOnTop(window) }
    return true
  }

  override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
    guard presses.first?.key?.closesWindow == true else { return super.pressesBegan(presses, with: event) }
    close()
  }

  func applicationWillTerminate(_: UIApplication) {
    Interruption.stopAll()
    Terminal.flush()
    let status: CommandError.Status =
      hasFailed || isBusy || options.exitsAfterOne && !hasTransferred ? .failedTransfer : .success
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
