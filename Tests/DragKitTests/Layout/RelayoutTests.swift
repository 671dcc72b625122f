import Testing
import UIKit

@testable import DragKitLayout

/// A layout starts from the last one, and must come out as if it had not.
@Suite @MainActor struct RelayoutTests {
  /// A column of rows of several kinds, each with a size that nothing leaves open.
  @MainActor final class Form {
    let root = UIView(frame: CGRect(x: 0, y: 0, width: 400, height: 100))
    let column = UIStackView()

    init() {
      column.axis = .vertical
      column.translatesAutoresizingMaskIntoConstraints = false
      root.addSubview(column)
      NSLayoutConstraint.activate([
        column.topAnchor.constraint(equalTo: root.topAnchor),
        column.leadingAnchor.constraint(equalTo: root.leadingAnchor),
        column.trailingAnchor.constraint(equalTo: root.trailingAnchor),
      ])
    }

    var frames: [CGRect] {
      root.layoutIfNeeded()
      func frames(in view: UIView) -> [CGRect] { [view.frame] + view.subviews.flatMap(frames) }
      return column.arrangedSubviews.filter { !$0.isHidden }.flatMap(frames)
    }

    /// Makes one of several changes, as a number chooses.
    func change(by number: Int) {
      let rows = column.arrangedSubviews
      let place = number / 7 % (rows.count + 1)
      let row = rows.dropFirst(place).first
      switch number % 7 {
      case 0: column.insertArrangedSubview(Self.label(words: 1 + number % 40), at: place)
      case 1: column.insertArrangedSubview(Self.card(inset: CGFloat(number % 9)), at: place)
      case 2: column.insertArrangedSubview(Self.row(iconWidth: CGFloat(20 + number % 30)), at: place)
      case 3, 4: row?.removeFromSuperview()
      case 5: row?.isHidden.toggle()
      default: root.frame.size.width = CGFloat(300 + number % 200)
      }
    }

    private static func label(words: Int) -> UILabel {
      let label = UILabel()
      label.numberOfLines = 0
      label.text = String(repeating: "word ", count: words)
      return label
    }

    private static func card(inset: CGFloat) -> UIView {
      let (card, label) = (UIView(), label(words: 20))
      label.translatesAutoresizingMaskIntoConstraints = false
      card.addSubview(label)
      NSLayoutConstraint.activate([
        label.topAnchor.constraint(equalTo: card.topAnchor, constant: inset),
        label.leadingAnchor.constraint(equalTo: card.leadingAnchor, constant: inset),
        label.trailingAnchor.constraint(equalTo: card.trailingAnchor, constant: -inset),
        label.bottomAnchor.constraint(equalTo: card.bottomAnchor, constant: -inset),
      ])
      return card
    }

    private static func row(iconWidth: CGFloat) -> UIView {
      let icon = UIView()
      icon.widthAnchor.constraint(equalToConstant: iconWidth).isActive = true
      let texts = UIStackView(arrangedSubviews: [label(words: 2), label(words: 12)])
      texts.axis = .vertical
      return UIStackView(arrangedSubviews: [icon, texts])
    }
  }

  @Test("a form that is laid out after every change ends as one that is laid out once", arguments: 1...8)
  func history(seed: Int) {
    let (often, once) = (Form(), Form())
    for number in sequence(first: seed, next: { ($0 * 1103 + 12345) % 65521 }).prefix(200) {
      often.change(by: number)
      often.root.layoutIfNeeded()
      once.change(by: number)
    }
    #expect(often.frames == once.frames)
  }

  @Test("a view that a stack's subclass lets go without telling the stack is no longer arranged")
  func forgetfulSubclass() {
    final class Stack: UIStackView {
      override func willRemoveSubview(_ subview: UIView) {}
    }
    let label = UILabel()
    let stack = Stack(arrangedSubviews: [label])
    label.removeFromSuperview()
    #expect(stack.arrangedSubviews.isEmpty)
  }

  @Test("a stack forgets the constraints of one around it that has been freed")
  func orphanedStack() {
    let inner = UIStackView(arrangedSubviews: [UILabel()])
    do {
      let outer = UIStackView(arrangedSubviews: [inner])
      outer.translatesAutoresizingMaskIntoConstraints = false
      #expect(!inner.isUnconstrained)
    }
    let parent = UIView()
    parent.addSubview(inner)
    #expect(inner.isUnconstrained)
  }

  @Test("a layer that is added to one inside it stops the program, which says why")
  func layerInItself() async {
    let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
      @MainActor in
      let (outer, inner) = (CALayer(), CALayer())
      outer.addSublayer(inner)
      inner.addSublayer(outer)
    }
    let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
    #expect(message.contains("added to itself"))
  }
}
