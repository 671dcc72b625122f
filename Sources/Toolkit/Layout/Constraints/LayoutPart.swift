internal import DragKitConstraints

/// What an equation or an unknown is to the view, guide or constraint that it belongs to.
///
/// The two together name it, in the same way from one layout to the next.
enum LayoutPart: UInt8 {
  case constraint

  // Of any view or guide.
  case frame, contentWidth, contentHeight
  case leastWidth, leastHeight, widthHugging, heightHugging, widthResistance, heightResistance
  case fittingWidth, fittingHeight

  // Of a stack.
  case share, leastShare, stretch, leastStretch, scale, baseline, end
  case snugLength, snugBreadth, snugStretch

  // Of a view in a stack.
  case startInStack, lengthInStack, gap, leastGap, evenSpacing
  case nearSide, farSide, centering, levelBaseline, baselineNearEdge

  // Of the first view of a run.
  case runStart, runLength, leastRunLength

  func name(of item: AnyObject) -> Solver.Name {
    Solver.Name(owner: Int(bitPattern: ObjectIdentifier(item)), part: rawValue)
  }
}

extension Solver.Name {
  init(constraint serial: Int) { self.init(owner: serial, part: LayoutPart.constraint.rawValue) }

  /// The serial number of the app's constraint, if it names one.
  var serial: Int? { part == LayoutPart.constraint.rawValue ? owner : nil }

  func isPart(of item: AnyObject) -> Bool { LayoutPart(rawValue: part)?.name(of: item) == self }
}
