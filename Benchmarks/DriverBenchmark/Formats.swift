import Contacts
import DragKit
import DragKitTesting

/// Times a page of many styles on its way into a text view and out again. Each paragraph has eight runs.
@MainActor func timeRichText() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  for count in [10, 200, 2000] {
    @MainActor func time(_ name: String, _ work: @MainActor () async throws -> Void) async rethrows {
      let time = try await milliseconds(of: 1) { _ in try await work() }
      // The first round only loads the fonts.
      if count > 10 { times["\(count) paragraphs \(name)"] = time }
    }
    let list = #"<ol><li style="list-style-type: decimal">First<li style="list-style: square">Second</ol>"#
    let page = (0..<count).map {
      """
      <p class="body">Paragraph \($0) has <b>bold words</b> and <i>slanted ones</i>, a caf&eacute; with
      <a href="https://example.org/pages/\($0)">a link</a>, and as many plain words as fill a line or two, with
      <span style="color: #\(100 + $0 % 900); font-size: 14px">some in colour.</span></p>
      \($0 % 4 == 0 ? list : "")
      """
    }.joined()

    let (driver, view) = showTextView()
    try await time("dropped as HTML") {
      try await drop(OtherProgram(offering: ["text/html": Data(page.utf8)]), on: view, with: driver)
    }
    precondition(view.text.contains("Paragraph \(count - 1) has bold words"), "The page did not arrive.")
    var text = NSAttributedString()
    await time("read as attributedText") { text = view.attributedText }
    await time("set as attributedText") { view.attributedText = text }

    view.becomeFirstResponder()
    view.selectedRange = NSRange(location: 0, length: text.length)
    view.contentOffset = .zero
    var drag: DragDriver.Drag?
    try await time("lifted") { drag = try driver.lift(at: CGPoint(x: 30, y: 18), in: view) }
    let providers = drag?.session?.items.map(\.itemProvider) ?? []
    var markup = Data()
    try await time("dragged out as HTML") {
      markup = try await drag?.dropOnOtherProgram(reading: "text/html") ?? Data()
    }
    let programs = [
      "dropped as our own HTML": OtherProgram(offering: ["text/html": markup]),
      "dragged to another DragKit app": .dragKit(providers),
    ]
    for (name, program) in programs {
      let (driver, other) = showTextView()
      try await time(name) { try await drop(program, on: other, with: driver) }
      precondition(other.text == view.text, "The text has changed.")
    }
  }
  return times
}

/// Times the making, measuring and drawing of labels.
@MainActor func timeLabels() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  for count in [10, 300, 3000] {
    for kind in ["plain", "attributed"] {
      let controller = UIViewController()
      let driver = DragDriver(controller)
      let time = await milliseconds(of: 1) { _ in
        for index in 0..<count {
          let label = UILabel(frame: CGRect(x: index % 7 * 100, y: index % 29 * 20, width: 0, height: 0))
          if kind == "plain" {
            label.text = "Label number \(index)"
          } else {
            label.attributedText = words(3, from: index)
          }
          label.sizeToFit()
          precondition(label.frame.width > 0, "A label is empty.")
          controller.view.addSubview(label)
        }
        _ = driver.windows.first?.renderFrame()
      }
      if count > 10 { times["\(count) \(kind) labels"] = time }
    }
    let (label, text) = (UILabel(), words(count, from: 0))
    label.numberOfLines = 0
    let time = await milliseconds(of: 1) { _ in
      label.attributedText = text
      precondition(label.sizeThatFits(CGSize(width: 600, height: 0)).height > 0, "The label is empty.")
    }
    if count > 10 { times["\(count) runs in a label"] = time }
  }
  return times
}

/// Times an address book's way in and out.
@MainActor func timeVCards() async throws -> [String: Double] {
  var times: [String: Double] = [:]
  for count in [200, 2000] {
    let book = (0..<count).map {
      """
      BEGIN:VCARD
      VERSION:3.0
      N:Müller \($0);Anna;;;
      FN:Anna Müller \($0)
      ORG:Sons\\, Daughters and Partners;Sales
      TEL;TYPE=CELL,VOICE:+1 555 01\($0)
      EMAIL;TYPE=INTERNET;TYPE=WORK:anna\($0)@example.org
      item1.ADR;TYPE=HOME:;;\($0) High Street;Springfield;;12345;
      item1.X-ABADR:us
      BDAY:1990-04-15
      NOTE:Met at the fair.\\nCall in spring.
      END:VCARD

      """
    }.joined()
    var contacts: [CNContact] = []
    var data = Data(book.replacing("\n", with: "\r\n").utf8)
    times["\(count) vCards read"] = try await milliseconds(of: 1) { _ in
      contacts = try CNContactVCardSerialization.contacts(with: data)
    }
    times["\(count) vCards written"] = try await milliseconds(of: 1) { _ in
      data = try CNContactVCardSerialization.data(with: contacts)
    }
    let last = try CNContactVCardSerialization.contacts(with: data).last
    precondition(last?.familyName == "Müller \(count - 1)", "The contacts have changed.")
  }
  return times
}

@MainActor private func showTextView() -> (DragDriver, UITextView) {
  let controller = UIViewController()
  let view = UITextView(frame: CGRect(x: 0, y: 0, width: 600, height: 600))
  view.allowsEditingTextAttributes = true
  controller.view.addSubview(view)
  return (DragDriver(controller), view)
}

@MainActor private func drop(_ program: OtherProgram, on view: UITextView, with driver: DragDriver)
  async throws
{
  let drag = await driver.drag(from: program)
  drag.move(to: view)
  drag.drop()
  try await driver.settle()
  _ = view.window?.renderFrame()
}

/// Returns words of which each is a run.
private func words(_ count: Int, from first: Int) -> NSAttributedString {
  let text = NSMutableAttributedString(string: String(repeating: "word ", count: count))
  for index in 0..<count {
    let color = [UIColor.red, .blue, .label][(first + index) % 3]
    text.setAttributes(
      [
        .foregroundColor: color,
        .font: UIFont.systemFont(ofSize: 15, weight: index % 2 == 0 ? .bold : .regular),
      ],
      range: NSRange(location: index * 5, length: 5))
  }
  return text
}
