@_exported import DragKitLayout
