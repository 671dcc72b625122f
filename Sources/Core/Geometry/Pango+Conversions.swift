package import DragKitCGTK
import Foundation

extension CGFloat {
  package init(pangoUnits: Int32) { self = CGFloat(pangoUnits) / 1024 }

  package var inPangoUnits: Int32 { Int32(bounded(to: -1_000_000...1_000_000) * 1024) }
}

extension CGRect {
  package init(_ rect: PangoRectangle) {
    self.init(
      x: CGFloat(pangoUnits: rect.x), y: CGFloat(pangoUnits: rect.y), width: CGFloat(pangoUnits: rect.width),
      height: CGFloat(pangoUnits: rect.height))
  }
}

extension PangoRectangle {
  package init(_ rect: CGRect) {
    self.init(
      x: rect.minX.inPangoUnits, y: rect.minY.inPangoUnits, width: rect.width.inPangoUnits,
      height: rect.height.inPangoUnits)
  }
}
