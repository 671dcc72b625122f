import DragKitScreens
import DragKitTesting
import Testing

@Suite @MainActor struct PresentingTests {
  final class Menus: NSObject, UIContextMenuInteractionDelegate {
    var chosen: [String] = []

    func contextMenuInteraction(_: UIContextMenuInteraction, configurationForMenuAtLocation _: CGPoint)
      -> UIContextMenuConfiguration?
    {
      let inner = UIMenu(title: "More", children: [action("Deep")])
      let entries = [action("Off", .disabled), action("Unseen", .hidden), action("Plain"), inner]
      return UIContextMenuConfiguration(actionProvider: { _ in UIMenu(children: entries) })
    }

    private func action(_ title: String, _ attributes: UIMenuElement.Attributes = []) -> UIAction {
      UIAction(title: title, attributes: attributes) { [self] in chosen.append($0.title) }
    }
  }

  let driver = DragDriver()
  let base = NotingScreen("Base")
  let sheet = NotingScreen("Sheet")
  let window: UIWindow

  init() { window = driver.show(base) }

  func showAlert() -> UIAlertController {
    let alert = UIAlertController(title: "Name", message: nil, preferredStyle: .alert)
    alert.addTextField()
    let field = alert.textFields?.first
    alert.addAction(
      UIAlertAction(title: "OK", style: .default) { _ in base.log = ["OK \(field?.text ?? "")"] })
    alert.addAction(UIAlertAction(title: "Cancel", style: .cancel) { _ in base.log = ["Cancel"] })
    driver.run { base.present(alert, animated: true) }
    return alert
  }

  @Test("what is behind a sheet takes neither drops nor Tab")
  func modality() async throws {
    let button = UIButton(primaryAction: UIAction(title: "Behind") { _ in })
    button.frame = CGRect(0, 0, 60, 30)
    base.view.addSubview(button)
    base.view.dropDestination(for: String.self) { _, _ in true }
    base.present(sheet, animated: true)
    let drag = await driver.drag(from: .text("hi"))
    drag.move(to: CGPoint(5, 300))
    #expect(drag.operation == .cancel)
    drag.cancel()
    #expect(throws: DragDriver.Failure.self) { try driver.tab(to: button) }
  }

  @Test(
    "Escape and a click outside dismiss a sheet, unless it is modal", arguments: [false, true], [false, true])
  func dismissing(byKey: Bool, isModal: Bool) {
    sheet.isModalInPresentation = isModal
    base.present(sheet, animated: true)
    if byKey { driver.press(.keyboardEscape) } else { driver.click(at: CGPoint(5, 5)) }
    #expect(sheet.isInSight == isModal)
    #expect((base.presentedViewController != nil) == isModal)
  }

  @Test("the screen under a full one disappears, and appears again")
  func fullScreen() {
    sheet.modalPresentationStyle = .fullScreen
    base.present(sheet, animated: true)
    #expect(base.log == ["load", "appear", "disappear"])
    sheet.dismiss(animated: true)
    #expect(base.log.last == "appear")
    #expect(window.subviews == [base.view])
  }

  @Test("dismissing from below takes away all that is above")
  func nesting() {
    let top = NotingScreen("Top")
    base.present(sheet, animated: true)
    sheet.present(top, animated: true)
    #expect(top.presentingViewController === sheet)
    base.dismiss(animated: true)
    #expect(window.subviews == [base.view])
    #expect(top.log == ["load", "appear", "disappear"])
  }

  @Test(
    "an alert takes typing at once, outlasts a click beside it, and Return chooses its one ordinary action")
  func alertByReturn() {
    let alert = showAlert()
    driver.typeText("Ada")
    driver.click(at: CGPoint(5, 5))
    driver.press(.keyboardReturnOrEnter)
    #expect(base.log == ["OK Ada"])
    #expect(alert.presentingViewController == nil)
  }

  @Test("Escape chooses the action that cancels")
  func alertByEscape() {
    _ = showAlert()
    driver.press(.keyboardEscape)
    #expect(base.log == ["Cancel"])
  }

  @Test("a disabled action is not chosen")
  func disabledAction() {
    let alert = showAlert()
    alert.actions[0].isEnabled = false
    driver.press(.keyboardReturnOrEnter)
    #expect(base.presentedViewController === alert)
  }

  @Test("the arrow keys pass over disabled entries, and a menu inside another opens in its place")
  func contextMenu() throws {
    let menus = Menus()
    base.view.addInteraction(UIContextMenuInteraction(delegate: menus))
    driver.rightClick(base.view)
    #expect(window.control("Unseen") == nil)
    driver.press(.keyboardDownArrow)
    driver.press(.keyboardReturnOrEnter)
    driver.rightClick(base.view)
    driver.click(try #require(window.control("More")))
    driver.click(try #require(window.control("Deep")))
    #expect(menus.chosen == ["Plain", "Deep"])
    #expect(window.subviews == [base.view])
  }

  @Test("the edit menu has the entries that some responder answers")
  func editMenu() throws {
    let menu = UIMenuController.shared
    menu.menuItems = [
      UIMenuItem(title: "Note", action: Selector("note", NotingScreen.note)),
      UIMenuItem(title: "Reload", action: Selector("reloadData", UITableView.reloadData)),
    ]
    defer { menu.menuItems = nil }
    driver.run { menu.showMenu(from: base.view, rect: CGRect(100, 100, 1, 1)) }
    #expect(window.control("Reload") == nil)
    driver.click(try #require(window.control("Note")))
    #expect(base.log.last == "action")
    #expect(!menu.isMenuVisible)
  }

  @Test("what is shared can be copied")
  func sharing() throws {
    base.present(
      UIActivityViewController(activityItems: ["hello"], applicationActivities: nil), animated: true)
    driver.click(try #require(window.control("Copy")))
    #expect(driver.pasteboard.string == "hello")
    #expect(base.presentedViewController == nil)
  }
}
