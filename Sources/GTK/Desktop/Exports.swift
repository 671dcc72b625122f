@_exported import DragKitCrossing
@_exported import DragKitRows
