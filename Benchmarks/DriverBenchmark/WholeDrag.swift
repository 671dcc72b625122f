import DragKit
import DragKitTesting

final class Pair: UIViewController, UIDragInteractionDelegate, UIDropInteractionDelegate {
  let label = UILabel(frame: CGRect(x: 140, y: 80, width: 120, height: 40))
  var arrivedCount = 0

  override func viewDidLoad() {
    label.text = "Source"
    label.isUserInteractionEnabled = true
    label.addInteraction(UIDragInteraction(delegate: self))
    view.addSubview(label)
    view.addInteraction(UIDropInteraction(delegate: self))
  }

  func dragInteraction(_: UIDragInteraction, itemsForBeginning _: any UIDragSession) -> [UIDragItem] {
    [UIDragItem(itemProvider: NSItemProvider(object: "Hello" as NSString))]
  }

  func dropInteraction(_: UIDropInteraction, sessionDidUpdate _: any UIDropSession) -> UIDropProposal {
    UIDropProposal(operation: .copy)
  }

  func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
    session.loadObjects(ofClass: String.self) { if $0 == ["Hello"] { self.arrivedCount += 1 } }
  }
}

/// Times a whole drag: lift, move, drop, load and animations.
@MainActor func timeWholeDrags() async throws -> [String: Double] {
  let pair = Pair()
  let dragCount = 2000
  let driver = DragDriver(pair)
  let time = try await milliseconds(of: dragCount) { _ in
    let drag = try driver.lift(pair.label)
    drag.move(to: CGPoint(x: 200, y: 300))
    drag.drop()
    try await driver.settle()
  }
  precondition(pair.arrivedCount == dragCount, "Some drags did not arrive.")
  return ["whole drag, driver": time]
}
