internal import DragKitCGTK
import Foundation

// Made from their numbers, because Swift imports GDK's flags under other names with newer headers.
extension GdkDragAction {
  static var none: GdkDragAction { GdkDragAction(rawValue: 0) }
  static var copy: GdkDragAction { GdkDragAction(rawValue: 1) }
  static var copyOrMove: GdkDragAction { GdkDragAction(rawValue: 3) }

  func includes(_ action: GdkDragAction) -> Bool { rawValue & action.rawValue != 0 }
}
