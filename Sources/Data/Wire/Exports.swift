@_exported import DragKitItems
