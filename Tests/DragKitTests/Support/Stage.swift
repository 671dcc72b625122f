/// A view that can be dragged, and whose every answer a test can replace.
final class SourceView: UIView, UIDragInteractionDelegate {
  lazy var interaction = UIDragInteraction(delegate: self)
  var makeItems: (any UIDragSession) -> [UIDragItem] = { _ in
    [UIDragItem(itemProvider: NSItemProvider("hello"))]
  }
  var makeAddedItems: (CGPoint) -> [UIDragItem] = { _ in [] }
  var chooseSession: ([any UIDragSession]) -> (any UIDragSession)? = { _ in nil }
  var liftPreview: ((UIDragItem) -> UITargetedDragPreview?)?
  var cancelPreview: (UITargetedDragPreview) -> UITargetedDragPreview? = { $0 }
  var onLift: (any UIDragAnimating) -> Void = { _ in }
  var onCancel: (any UIDragAnimating) -> Void = { _ in }
  var onBegin: (any UIDragSession) -> Void = { _ in }
  var allowsMove = true
  var isRestricted = false
  var prefersFullSize = false
  var log: [String] = []

  convenience init(_ frame: CGRect, color: UIColor = .red) {
    self.init(frame: frame)
    backgroundColor = color
    addInteraction(interaction)
  }

  func dragInteraction(_: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem] {
    makeItems(session)
  }

  func dragInteraction(
    _: UIDragInteraction, itemsForAddingTo _: any UIDragSession, withTouchAt point: CGPoint
  ) -> [UIDragItem] {
    makeAddedItems(point)
  }

  func dragInteraction(
    _: UIDragInteraction, sessionForAddingItems sessions: [any UIDragSession], withTouchAt _: CGPoint
  )
    -> (any UIDragSession)?
  { chooseSession(sessions) }

  func dragInteraction(
    _: UIDragInteraction, session _: any UIDragSession, willAdd items: [UIDragItem],
    for adder: UIDragInteraction
  ) {
    log.append("willAdd \(items.count) \(adder === interaction ? "own" : "other")")
  }

  func dragInteraction(_: UIDragInteraction, previewForLifting item: UIDragItem, session _: any UIDragSession)
    -> UITargetedDragPreview?
  { liftPreview.map { $0(item) } ?? (window == nil ? nil : UITargetedDragPreview(view: self)) }

  func dragInteraction(
    _: UIDragInteraction, willAnimateLiftWith animator: any UIDragAnimating, session _: any UIDragSession
  ) {
    onLift(animator)
  }

  func dragInteraction(_: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    log.append("willBegin")
    onBegin(session)
  }

  func dragInteraction(_: UIDragInteraction, sessionAllowsMoveOperation _: any UIDragSession) -> Bool {
    allowsMove
  }
  func dragInteraction(_: UIDragInteraction, sessionIsRestrictedToDraggingApplication _: any UIDragSession)
    -> Bool
  { isRestricted }
  func dragInteraction(_: UIDragInteraction, prefersFullSizePreviewsFor _: any UIDragSession) -> Bool {
    prefersFullSize
  }

  func dragInteraction(
    _: UIDragInteraction, session _: any UIDragSession, willEndWith operation: UIDropOperation
  ) {
    log.append("willEnd \(operation)")
  }

  func dragInteraction(
    _: UIDragInteraction, previewForCancelling _: UIDragItem, withDefault preview: UITargetedDragPreview
  )
    -> UITargetedDragPreview?
  {
    log.append("previewForCancelling")
    return cancelPreview(preview)
  }

  func dragInteraction(
    _: UIDragInteraction, item _: UIDragItem, willAnimateCancelWith animator: any UIDragAnimating
  ) {
    log.append("willAnimateCancel")
    onCancel(animator)
  }

  func dragInteraction(
    _: UIDragInteraction, session _: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    log.append("didEnd \(operation)")
  }

  func dragInteraction(_: UIDragInteraction, sessionDidTransferItems _: any UIDragSession) {
    log.append("didTransfer")
  }
}

/// A view that can be dropped on, and whose every answer a test can replace. By default it loads text.
final class TargetView: UIView, UIDropInteractionDelegate {
  lazy var interaction = UIDropInteraction(delegate: self)
  var canHandle: (any UIDropSession) -> Bool = { _ in true }
  var operation = UIDropOperation.copy
  var onUpdate: (any UIDropSession, UIDropProposal) -> Void = { _, _ in }
  var onDrop: ((any UIDropSession) -> Void)?
  var dropPreview: (UIDragItem, UITargetedDragPreview) -> UITargetedDragPreview? = { $1 }
  var onLanding: (any UIDragAnimating) -> Void = { _ in }
  var onConclude: (any UIDropSession) -> Void = { _ in }
  var texts: [String] = []
  var log: [String] = []

  convenience init(_ frame: CGRect) {
    self.init(frame: frame)
    addInteraction(interaction)
  }

  func dropInteraction(_: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    log.append("canHandle")
    return canHandle(session)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidEnter _: any UIDropSession) { log.append("enter") }

  func dropInteraction(_: UIDropInteraction, sessionDidUpdate session: any UIDropSession) -> UIDropProposal {
    log.append("update")
    let proposal = UIDropProposal(operation: operation)
    onUpdate(session, proposal)
    return proposal
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) { log.append("exit") }

  func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
    log.append("drop")
    if let onDrop { onDrop(session) } else { session.loadObjects(ofClass: String.self) { self.texts += $0 } }
  }

  func dropInteraction(
    _: UIDropInteraction, previewForDropping item: UIDragItem, withDefault preview: UITargetedDragPreview
  )
    -> UITargetedDragPreview?
  { dropPreview(item, preview) }

  func dropInteraction(
    _: UIDropInteraction, item _: UIDragItem, willAnimateDropWith animator: any UIDragAnimating
  ) {
    onLanding(animator)
  }

  func dropInteraction(_: UIDropInteraction, concludeDrop session: any UIDropSession) {
    log.append("conclude")
    onConclude(session)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd _: any UIDropSession) { log.append("end") }
}

/// A white window with a red source at the top left and a target on the right.
@MainActor
struct Stage {
  /// A point where there is neither.
  static let nowhere = CGPoint(200, 450)

  let controller = UIViewController()
  let source = SourceView(CGRect(50, 50, 100, 100))
  let target = TargetView(CGRect(400, 100, 300, 300))
  let driver: DragDriver

  init() {
    driver = DragDriver(controller)
    [source, target].forEach(controller.view.addSubview)
  }

  var view: UIView { controller.view }

  @discardableResult
  func add<View: UIView>(_ subview: View) -> View {
    view.addSubview(subview)
    return subview
  }

  func supply(_ providers: [NSItemProvider]) { source.makeItems = { _ in providers.map(UIDragItem.init) } }

  /// Lifts the source and brings it over the target.
  func hover() throws -> DragDriver.Drag {
    let drag = try driver.lift(source)
    drag.move(to: target)
    return drag
  }

  /// Drags the source to the target and sees the drop through.
  func drop() async throws {
    try hover().drop()
    try await driver.settle()
  }

  /// Drops another program's drag on the target, and sees it through.
  func drop(from program: OtherProgram) async throws {
    let drag = await driver.drag(from: program)
    drag.move(to: target)
    drag.drop()
    try await driver.settle()
  }

  func shows(_ color: UIColor, at x: CGFloat, _ y: CGFloat) -> Bool {
    driver.color(at: CGPoint(x, y)).resembles(color)
  }
}
