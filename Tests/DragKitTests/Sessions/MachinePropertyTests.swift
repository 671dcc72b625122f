@Suite @MainActor struct MachinePropertyTests {
  @Test(
    "under random input and view changes every session ends once, in a legal order, and is deallocated",
    arguments: 1...12)
  func randomInput(batch: UInt64) async throws {
    var endings = ""
    for seed in batch * 100..<batch * 100 + 25 {
      let witness = Witness(seed: seed)
      try await play(witness)
      endings += try await witness.verify(seed: seed)
    }
    #expect(Set(endings) == ["U", "d", "T"], "The inputs should reach every kind of ending.")
  }

  private func play(_ witness: Witness) async throws {
    let driver = DragDriver()
    var views: [UIView] = []
    var drags: [DragDriver.Drag] = []
    func roll(_ limit: Int) -> Int { witness.random.below(limit) }
    func visibleView() -> UIView? { views.filter(\.isInOpenWindow).randomElement(using: &witness.random) }
    func addView() {
      if driver.windows.count < 2 {
        witness.watch(driver.show(UIViewController(), size: CGSize(width: 300, height: 300)))
      }
      let view = UIView(
        frame: CGRect(x: roll(60), y: roll(60), width: 60 + roll(150), height: 60 + roll(150)))
      view.interactions = [UIDragInteraction(delegate: witness), UIDropInteraction(delegate: witness)]
      ((roll(3) == 0 ? visibleView() : nil) ?? driver.windows.randomElement(using: &witness.random))?
        .addSubview(view)
      views.append(view)
      witness.watch(view)
    }
    witness.mischief = {
      switch roll(6) {
      case 0: driver.windows.randomElement(using: &witness.random)?.isHidden = true
      case 1: visibleView()?.interactions.removeAll { _ in roll(2) == 0 }
      case 2: visibleView()?.isHidden.toggle()
      case 3: drags.randomElement(using: &witness.random)?.cancel()
      default: visibleView()?.removeFromSuperview()
      }
    }
    for _ in 0..<5 { addView() }
    for _ in 0..<80 {
      guard let view = visibleView() else {
        addView()
        continue
      }
      let drag = drags.suffix(2).randomElement(using: &witness.random)
      switch roll(20) {
      case 0...2: drags += [try? driver.lift(view)].compactMap(\.self)
      case 3: drags.append(await driver.drag(from: .text("visitor")))
      case 4...9: drag?.move(to: view)
      case 10...11: drag?.drop()
      case 12: drag?.moveOutside()
      case 13...14: driver.gather(view)
      case 15: if roll(2) == 0 { driver.click(view) } else { driver.press(.keyboardEscape, in: view.window) }
      case 16: driver.advance(by: Double(roll(40)) / 100)
      case 17: witness.mischief()
      case 18: addView()
      default: _ = try? await drag?.dropOnOtherProgram(reading: "text/plain")
      }
    }
    witness.mischief = {}
    for drag in drags { drag.drop() }
    for window in driver.windows { window.isHidden = true }
    try await driver.settle()
  }
}
