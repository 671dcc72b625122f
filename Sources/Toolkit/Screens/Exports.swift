@_exported import DragKit
