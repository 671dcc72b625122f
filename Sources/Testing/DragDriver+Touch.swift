import DragKitSessions
import DragKitViews
import Foundation

extension DragDriver {
  /// A finger on the screen, or a mouse whose button is down.
  @MainActor
  public final class Finger {
    private let pointer: Pointer
    private let driver: DragDriver

    fileprivate init(at position: WindowPosition, isMouse: Bool = false, driver: DragDriver) {
      pointer = Pointer(machine: driver.platform.machine)
      self.driver = driver
      pointer.press(at: position, isFinger: !isMouse)
    }

    /// Rests for as long as it takes to lift what is under the finger.
    public func hold() { driver.advance(by: Pointer.longPress) }

    /// Slides to a point. After ``hold()`` that begins a drag, which is returned and takes over from the finger.
    @discardableResult
    public func move(to point: CGPoint, in view: UIView? = nil) -> Drag? {
      driver.platform.startedDrag = nil
      pointer.move(to: driver.position(point, in: view).point)
      return driver.platform.startedDrag.take().map { Drag(.outgoing($0), driver: driver) }
    }

    /// Leaves the screen.
    public func release() { pointer.release() }
  }

  /// Puts a finger down on the middle of a view.
  public func touch(_ view: UIView) -> Finger { touch(at: middle(of: view), in: view) }

  /// Holds the mouse's button down on the middle of a view, for a gesture. A move may begin a drag at once.
  public func mouseDown(on view: UIView) -> Finger {
    Finger(at: position(middle(of: view), in: view), isMouse: true, driver: self)
  }

  /// Puts a finger down at a point.
  public func touch(at point: CGPoint, in view: UIView? = nil) -> Finger {
    Finger(at: position(point, in: view), driver: self)
  }
}
