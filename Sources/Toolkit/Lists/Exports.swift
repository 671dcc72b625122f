@_exported import DragKitRows
