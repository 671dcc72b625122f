@Suite @MainActor struct RegisteredHeaderTests {
  /// Has the initializer that UIKit calls, and one of its own.
  private class Titled: UITableViewHeaderFooterView {
    let title: String?

    override init(reuseIdentifier: String?) {
      title = reuseIdentifier
      super.init(reuseIdentifier: reuseIdentifier)
    }

    init(title: String) {
      self.title = title
      super.init(reuseIdentifier: nil)
    }

    required init?(coder: NSCoder) { nil }
  }

  private final class Heir: Titled {}

  private final class Convenient: Titled {
    convenience init() { self.init(title: "Its own") }
  }

  /// Has only an initializer of its own, as a header that is never registered may.
  private final class Numbered: UITableViewHeaderFooterView {
    init(number: Int) { super.init(reuseIdentifier: "\(number)") }
    required init?(coder: NSCoder) { nil }
  }

  private func dequeue(_ type: Titled.Type) -> Titled? {
    let table = UITableView()
    table.register(type, forHeaderFooterViewReuseIdentifier: "Fruit")
    return table.dequeueReusableHeaderFooterView(withIdentifier: "Fruit") as? Titled
  }

  @Test func `a registered class's initializer is given the identifier`() {
    #expect(dequeue(Titled.self)?.title == "Fruit")
  }

  @Test func `a subclass that inherits its initializers is made as itself`() {
    #expect(dequeue(Heir.self) is Heir)
  }

  @Test func `a class's own initializer with no arguments is passed over`() {
    #expect(dequeue(Convenient.self)?.reuseIdentifier == "Fruit")
    #expect(dequeue(Convenient.self)?.title == "Fruit")
  }

  @Test func `a header that is made by hand afterwards has only the identifier that it is given`() {
    _ = dequeue(Convenient.self)
    #expect(UITableViewHeaderFooterView().reuseIdentifier == nil)
    #expect(Numbered(number: 7).reuseIdentifier == "7")
  }
}
