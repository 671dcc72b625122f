@_exported import DragKitDesktop
@_exported import DragKitLists
