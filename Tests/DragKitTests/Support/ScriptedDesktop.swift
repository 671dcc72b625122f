import DragKitCrossing
import DragKitSystem
import DragKitWire

/// A desktop whose programs answer only when a test says so. Like X11, it has one drag's data at a time.
@MainActor
final class ScriptedDesktop {
  /// The desktop's side of a drag that the app began.
  final class Drag: DesktopDrag {
    weak var outgoing: OutgoingDrag?
    private(set) var finishCount = 0

    var showsPictureEverywhere: Bool { false }
    var mayBeOverOtherProgram: Bool { true }
    func cancel() { outgoing?.handle(.cancelled) }
    func hidePicture(after delay: TimeInterval) {}
    func finish() { finishCount += 1 }
  }

  /// A drag over the app's windows. Its text is its name, which is also in one of its types.
  final class Drop: DesktopDrop {
    let mimeTypes: [String]
    var ownDrag: OutgoingDrag?
    var setSaveFolder: (@Sendable (FilePath) async throws -> Void)? { nil }
    private(set) var answers: [Bool] = []
    private(set) var finishes: [Bool] = []
    private let desktop: ScriptedDesktop

    fileprivate init(named name: String, on desktop: ScriptedDesktop) {
      // A link has to be read before the items are known.
      mimeTypes = ["text/x-moz-url", MIMEType.utf8Text, "application/x-uti.\(name)"]
      self.desktop = desktop
    }

    func request(_ mimeType: String, silence: Duration) async throws -> Answer {
      try await desktop.waitForTurn()
      let text = desktop.latestName
      return { [desktop] receive in
        try await desktop.waitForTurn()
        try receive(text.bytes)
      }
    }

    func setAccepted(_ isAccepted: Bool) { answers.append(isAccepted) }
    func finish(wasTaken: Bool) { finishes.append(wasTaken) }
  }

  /// A widget of another toolkit's window.
  private final class EmbeddedHost: WindowHost {
    var traits: UITraitCollection { UITraitCollection(userInterfaceStyle: .light) }
    var hasKeyboard: Bool { false }
    var isEmbedded: Bool { true }
    func setNeedsFrame() {}
    func update(raising: Bool) {}
    func takeKeyboard() {}
    func offerToInputMethod(_ key: UIKey) -> Bool { false }
    func resetInputMethod() {}
    func textInputDidChange() {}
    var visibleArea: CGRect? { nil }
    var placement: WindowPlacement? { nil }
    var enclosingView: UIView? { nil }
    func reveal(_ area: CGRect) {}
    func announce(_ text: String) {}
    func openWindowForSheet(size: CGSize) -> UIWindow? { nil }
    func close() {}
  }

  let driver: DragDriver
  private(set) lazy var crossings = driver.replaceDesktop { [unowned self] in begin($0) }
  private(set) lazy var router = DropRouter(on: crossings)
  private(set) var drags: [Drag] = []
  /// Whether the other programs answer at once.
  var isPrompt = true { didSet { if isPrompt { for _ in waiting { answerOne() } } } }
  private var latestName = ""
  private var dragCount = 0
  private var waiting: [CheckedContinuation<Void, any Error>] = []

  init(_ driver: DragDriver) {
    self.driver = driver
    _ = crossings
  }

  /// Has another program begin a drag, whose name is `drag.1` if it is the first.
  @discardableResult
  func beginDrag() -> Drop {
    dragCount += 1
    latestName = "drag.\(dragCount)"
    crossings.anotherDragDidBegin()
    return Drop(named: latestName, on: self)
  }

  /// Lets the request that has waited longest go on, or time out.
  func answerOne(timingOut: Bool = false) {
    guard !waiting.isEmpty else { return }
    waiting.removeFirst().resume(with: timingOut ? .failure(SilenceError(after: .zero)) : .success(()))
  }

  /// Opens a window that is a widget among others.
  func embed(_ view: UIView) -> UIWindow {
    let window = UIWindow(frame: view.bounds)
    window.addSubview(view)
    driver.run { Platforms.current.map { window.open(on: $0) { _ in EmbeddedHost() } } }
    return window
  }

  /// Moves a drag over windows that lie inside one another, the innermost first, and returns what each answers.
  @discardableResult
  func move(_ drop: Drop, over windows: [UIWindow], at point: CGPoint = CGPoint(50, 50)) -> [UIDropOperation?]
  {
    hovers(over: windows, at: point).map { router.move(drop, to: $0) }
  }

  /// Lets go, and returns whether a window has dealt with the drop.
  @discardableResult
  func release(_ drop: Drop, over windows: [UIWindow], at point: CGPoint = CGPoint(50, 50)) -> Bool {
    hovers(over: windows, at: point).contains { router.drop(drop, at: $0) }
  }

  private func hovers(over windows: [UIWindow], at point: CGPoint) -> [DropRouter.Hover] {
    windows.enumerated().map { DropRouter.Hover(WindowPosition(point, in: $1), depth: windows.count - $0) }
  }

  private func begin(_ outgoing: OutgoingDrag) -> Drag {
    beginDrag()
    let drag = Drag()
    drag.outgoing = outgoing
    drags.append(drag)
    return drag
  }

  private func waitForTurn() async throws {
    if !isPrompt { try await withCheckedThrowingContinuation { waiting.append($0) } }
  }
}
