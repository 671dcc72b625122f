@_exported import DragKitDesktop
@_exported import DragKitLists
@_exported import DragKitText
