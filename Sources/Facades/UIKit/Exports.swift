@_exported import DragKit
@_exported import DragKitScreens
