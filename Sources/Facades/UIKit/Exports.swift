@_exported import DragKitScreens
