import DragKitGeometry
import DragKitViews
import Foundation

/// Steers a drag by keys, from one destination to the next. To delegates it is a pointer that jumps.
final class KeyboardDrag: DragCarrier {
  /// How far an arrow moves the drag within a destination that has no rows.
  private static let stride: CGFloat = 24

  let session: SourceSession
  private let narrator: Narrator
  private weak var source: UIView?
  /// The view that the drag was last brought to.
  private weak var stop: UIView?
  private var isDropping = false

  init(_ session: SourceSession, from view: UIView) {
    self.session = session
    source = view
    narrator = Narrator(of: session, from: view)
  }

  var showsPictureEverywhere: Bool { false }
  var movesInSteps: Bool { true }

  func begin(at position: WindowPosition) {
    session.begin(from: position, to: position.point, by: self)
    guard session.phase == .dragging else { return }
    // A list may refuse a row's own place, and allow the next.
    let target = session.drop?.target?.view
    stop =
      session.operation.isDrop || session.operation == .forbidden && target?.isList == true ? target : nil
    if let stop { aim(nil, in: stop) }
    narrator.say(.pickedUp)
  }

  /// Handles a key, and returns whether it was one of the drag's.
  func steer(_ key: UIKey) -> Bool {
    guard session.phase == .dragging else { return false }
    let isShifted = key.modifierFlags.contains(.shift)
    if let direction = Direction(key.keyCode) {
      move(direction, staysInside: isShifted)
    } else if let step = RowStep(key.keyCode) {
      if let stop, aim(step, in: stop) { arrive(at: stop) }
    } else if key.keyCode == .keyboardTab {
      visitFirst(of: stopsInTurn(backwards: isShifted))
    } else if key.picksUpOrDrops {
      drop()
    } else {
      return false
    }
    return true
  }

  func end(keepingPictureFor duration: TimeInterval) {
    guard !isDropping else { return }
    source?.takeFocus()
    source?.rowNavigator?.revealFocusedRow()
    narrator.say(.cancelled)
  }

  private func drop() {
    guard session.operation.isDrop, let target = session.drop?.target?.view else {
      guard let spring = session.drop?.spring, spring.view != nil else { return session.handle(.released) }
      return spring.activate()
    }
    let announcement = narrator.announcement(.dropped, over: target)
    isDropping = true
    target.rowNavigator?.focusNextDrop()
    session.handle(.released)
    // The focus follows the items, which may have only moved about in the view that holds them.
    let staysWithSource = source?.isDescendant(of: target) == true || !target.isFocusable
    (staysWithSource && source?.window != nil ? source : target)?.takeFocus()
    narrator.say(announcement)
  }

  // MARK: Moving

  /// Goes to the next row, or else the nearest destination that way, or else a step within this one.
  private func move(_ direction: Direction, staysInside: Bool) {
    guard let position = session.position else {
      return visitFirst(of: stopsInTurn(backwards: direction.step < 0))
    }
    if let stop, let places = stop.places(in: \.accessibilityDropPointDescriptors) {
      let points = places.map { stop.convert($0.point, to: nil) }
      let next = points.firstIndex(of: position.point).map { $0 + direction.step } ?? 0
      if points.indices.contains(next) {
        session.handle(.moved(to: WindowPosition(points[next], in: position.window)))
      }
      return arrive(at: stop)
    }
    if let stop, aim(.arrow(direction), in: stop) { return arrive(at: stop) }
    let nearest =
      staysInside ? [] : Stops.lying(direction, from: position, in: windows).filter { $0 !== stop }
    guard let stop else {
      return visitFirst(of: nearest + stopsInTurn(backwards: direction.step < 0), near: position)
    }
    guard !visit(nearest, near: position), !stop.isList else { return }
    let point = position.point.offset(by: direction.unit.scaled(by: Self.stride))
    guard stop.visibleFrame.contains(point) else { return }
    session.handle(.moved(to: WindowPosition(point, in: position.window)))
    arrive(at: stop)
  }

  /// Has a list fix the drop's place, which would otherwise shift as its rows make way under the drag.
  @discardableResult
  private func aim(_ step: RowStep?, in view: UIView) -> Bool {
    guard let window = view.window, let point = view.rowNavigator?.steerDrop(step) else { return false }
    session.handle(.moved(to: WindowPosition(view.convert(point, to: nil), in: window)))
    return true
  }

  private var windows: [UIWindow] { session.machine.platform?.windows ?? [] }

  private func stopsInTurn(backwards: Bool) -> [UIView] {
    Stops.inTurn(after: stop ?? source, in: windows, backwards: backwards)
  }

  private func visitFirst(of views: [UIView], near position: WindowPosition? = nil) {
    guard !visit(views.filter { $0 !== stop }, near: position) else { return }
    if let stop { arrive(at: stop) } else { narrator.say(.refused) }
  }

  /// Goes to the first view that accepts the drag, and returns whether one did.
  ///
  /// Only a proposal tells, and it may differ from place to place, so a view that can handle the session is
  /// entered and tried at several points.
  private func visit(_ views: [UIView], near start: WindowPosition?) -> Bool {
    let origin = session.position
    for view in views where view.isSpringTarget || session.drop?.canEnter(view) == true {
      view.reveal()
      for position in Stops.positions(in: view, near: start) where session.phase == .dragging {
        session.handle(.moved(to: position))
        guard isAccepted(by: view) else { continue }
        aim(nil, in: view)
        arrive(at: view)
        return true
      }
    }
    if session.position != origin {
      stop?.reveal()
      session.handle(.moved(to: origin))
    }
    return false
  }

  private func isAccepted(by view: UIView) -> Bool {
    session.operation.isDrop && session.drop?.target?.view === view || session.drop?.spring.view === view
  }

  private func arrive(at view: UIView) {
    guard session.phase == .dragging else { return }
    stop = view
    view.takeFocus()
    narrator.say(isAccepted(by: view) ? .moved : .refused, over: view)
  }
}
