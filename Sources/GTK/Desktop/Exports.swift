@_exported import DragKitCrossing
