@_exported import DragKitSystem
