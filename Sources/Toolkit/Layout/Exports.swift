@_exported import DragKitControls
@_exported import DragKitRows
