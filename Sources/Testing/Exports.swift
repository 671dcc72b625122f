@_exported import DragKitGeometry
@_exported import DragKitItems
@_exported import DragKitRows
@_exported import DragKitSessions
@_exported import DragKitViews
