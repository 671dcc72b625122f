import DragKitViews
import Foundation

/// What a stack keeps beside its views: their spacings, and answers that would otherwise each be sought in every stack
/// inside it or around it.
@MainActor
final class StackArrangement {
  /// Counts the changes to all stacks.
  private(set) static var changeCount = 0

  var spacings: [UIView: CGFloat] = [:]
  var isConstrained: Bool?
  var isFlexible: [NSLayoutConstraint.Axis: Bool] = [:]
  /// It depends on the stacks around this one too, and so holds only until any stack changes.
  var unconstrained = (answer: false, asOf: -1)

  /// Is called when the stack, or anything that it arranges, has changed.
  func forgetAnswers() {
    isConstrained = nil
    isFlexible = [:]
    Self.changeCount += 1
  }
}
