@_exported import DragKitDesktop
