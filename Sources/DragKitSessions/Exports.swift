@_exported import DragKitViews
