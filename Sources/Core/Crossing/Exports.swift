@_exported import DragKitSessions
