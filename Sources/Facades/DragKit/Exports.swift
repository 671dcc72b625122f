@_exported import DragKitApp
@_exported import DragKitControls
@_exported import DragKitGTK
@_exported import DragKitLayout
@_exported import DragKitLists
@_exported import DragKitText
