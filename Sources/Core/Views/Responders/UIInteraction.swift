import Foundation

/// A behaviour that can be added to any view, such as being dragged.
@preconcurrency @MainActor
public protocol UIInteraction: NSObjectProtocol {
  /// The view that has the interaction. Hold it weakly.
  var view: UIView? { get }

  /// Is called before the interaction is added to a view, or with `nil` before it is removed.
  func willMove(to view: UIView?)

  /// Is called after the interaction is added to a view, or with `nil` after it is removed.
  func didMove(to view: UIView?)
}

extension UIView {
  /// The view's interactions, in the order added.
  public var interactions: [any UIInteraction] {
    get { installedInteractions }
    set {
      for old in installedInteractions where !newValue.contains(where: { $0 === old }) {
        removeInteraction(old)
      }
      for new in newValue where new.view !== self { addInteraction(new) }
      installedInteractions = newValue
    }
  }

  /// Adds an interaction, first taking it off any view that has it.
  public func addInteraction(_ interaction: any UIInteraction) {
    interaction.view?.removeInteraction(interaction)
    interaction.willMove(to: self)
    installedInteractions.append(interaction)
    interaction.didMove(to: self)
    window?.setNeedsFrame()
  }

  package func hasInteraction<Kind: UIInteraction>(_: Kind.Type) -> Bool {
    installedInteractions.contains { $0 is Kind }
  }

  package func interaction<Kind: UIInteraction>(_: Kind.Type) -> Kind? {
    for case let interaction as Kind in installedInteractions { return interaction }
    return nil
  }

  /// Sees to it that the view has one interaction of a kind, or none.
  package func keepInteraction<Kind: UIInteraction>(_ make: @autoclosure () -> Kind, if isWanted: Bool) {
    guard isWanted != hasInteraction(Kind.self) else { return }
    interactions = isWanted ? interactions + [make()] : interactions.filter { !($0 is Kind) }
  }

  /// Takes an interaction off the view, if the view has it.
  public func removeInteraction(_ interaction: any UIInteraction) {
    guard installedInteractions.contains(where: { $0 === interaction }) else { return }
    interaction.willMove(to: nil)
    installedInteractions.removeAll { $0 === interaction }
    interaction.didMove(to: nil)
    window?.platform?.viewsDidLeave()
    window?.setNeedsFrame()
  }
}
