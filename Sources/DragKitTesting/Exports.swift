@_exported import DragKitLists
