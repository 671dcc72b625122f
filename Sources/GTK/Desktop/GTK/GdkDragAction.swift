internal import DragKitCGTK
import DragKitSessions
import Foundation

// Made from their numbers, because Swift imports GDK's flags under other names with newer headers.
extension GdkDragAction {
  static var none: GdkDragAction { GdkDragAction(rawValue: 0) }
  static var copy: GdkDragAction { GdkDragAction(rawValue: 1) }
  static var copyOrMove: GdkDragAction { GdkDragAction(rawValue: 3) }

  /// `DropOperation.Set` has GDK's numbers.
  init(_ operations: DropOperation.Set) { self.init(rawValue: UInt32(operations.rawValue)) }

  /// Is `nil` unless this is one action.
  var operation: DropOperation? {
    switch DropOperation.Set(rawValue: Int(rawValue)) {
    case .copy: .copy
    case .move: .move
    case .alias: .alias
    default: nil
    }
  }

  func includes(_ action: GdkDragAction) -> Bool { rawValue & action.rawValue != 0 }
}
