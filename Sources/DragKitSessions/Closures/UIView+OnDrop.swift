extension UIView {
  /// Makes the view take drops and pastes of a type, except those that come from the view itself.
  ///
  ///     well.onDrop(of: UIImage.self) { images, _ in well.image = images.first }
  ///
  /// - Parameters:
  ///   - perform: Is given the values that loaded, in order, and where in the view they were dropped. It is
  ///     not called if there are none.
  ///   - onHover: Is told when a drag that has such values comes over the view, and when it is gone.
  ///   - onError: Is told of each item that failed to load. By default that goes to standard error.
  /// - Returns: The interaction that was added, which keeps the closures.
  @discardableResult
  public func onDrop<Value: DragValue>(
    of _: Value.Type, perform: @escaping (_ values: [Value], _ location: CGPoint) -> Void,
    onHover: ((_ isOver: Bool) -> Void)? = nil, onError: ((any Error) -> Void)? = nil
  ) -> UIDropInteraction {
    add(ClosureDestination(Value.dragCoding, perform: perform, onHover: onHover, onError: onError))
  }

  /// Makes the view take values that were dragged in JSON under a type.
  ///
  /// The closures are those of ``onDrop(of:perform:onHover:onError:)``.
  @discardableResult
  public func onDrop<Value: Codable & Sendable>(
    of _: Value.Type, as type: UTType, perform: @escaping (_ values: [Value], _ location: CGPoint) -> Void,
    onHover: ((_ isOver: Bool) -> Void)? = nil, onError: ((any Error) -> Void)? = nil
  ) -> UIDropInteraction {
    add(ClosureDestination(.json(type), perform: perform, onHover: onHover, onError: onError))
  }

  private func add(_ destination: any UIDropInteractionDelegate) -> UIDropInteraction {
    let interaction = ClosureDropInteraction(destination: destination)
    isUserInteractionEnabled = true
    addInteraction(interaction)
    return interaction
  }
}

private final class ClosureDropInteraction: UIDropInteraction {
  private let destination: any UIDropInteractionDelegate

  init(destination: any UIDropInteractionDelegate) {
    self.destination = destination
    super.init(delegate: destination)
  }
}

private final class ClosureDestination<Value: Sendable>: NSObject, UIDropInteractionDelegate {
  private let coding: DragCoding<Value>
  private let perform: ([Value], CGPoint) -> Void
  private let onHover: ((Bool) -> Void)?
  private let onError: (any Error) -> Void
  private var isOver = false { didSet { if isOver != oldValue { onHover?(isOver) } } }

  init(
    _ coding: DragCoding<Value>, perform: @escaping ([Value], CGPoint) -> Void, onHover: ((Bool) -> Void)?,
    onError: ((any Error) -> Void)?
  ) {
    self.coding = coding
    self.perform = perform
    self.onHover = onHover
    self.onError = onError ?? { warn($0.explanation) }
  }

  func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
    session.localDragSession?.hasItems(from: interaction.view) != true
      && session.items.contains { coding.canLoad($0.itemProvider) }
  }

  func dropInteraction(_: UIDropInteraction, sessionDidUpdate _: any UIDropSession) -> UIDropProposal {
    isOver = true
    return UIDropProposal(operation: .copy)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) { isOver = false }

  func dropInteraction(_: UIDropInteraction, sessionDidEnd _: any UIDropSession) { isOver = false }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    isOver = false
    let location = interaction.view.map(session.location) ?? .zero
    let loads = session.items.map(\.itemProvider).filter(coding.canLoad).map { provider in
      Task { [coding] in try await coding.load(provider) }
    }
    Task {
      var values: [Value] = []
      for load in loads {
        do { values.append(try await load.value) } catch { onError(error) }
      }
      if !values.isEmpty { perform(values, location) }
    }
  }
}
