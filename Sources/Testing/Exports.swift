@_exported import DragKitLists
@_exported import DragKitText
