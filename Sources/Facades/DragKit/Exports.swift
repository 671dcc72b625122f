@_exported import DragKitApp
@_exported import DragKitGTK
@_exported import DragKitLists
@_exported import DragKitText
