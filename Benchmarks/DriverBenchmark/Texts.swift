import DragKit
import DragKitTesting

/// Times a key and a drag's move in the middle of a text, with the frame that each calls for.
@MainActor func timeTexts() async throws -> [String: Double] {
  let line = "Some words of a note, about as many as fit on a line.\n"
  let texts = [
    "4 KB": String(repeating: line, count: 4096 / line.count),
    "1 MB": String(repeating: line, count: (1 << 20) / line.count),
    "1 MB with no newline": String(repeating: "word ", count: (1 << 20) / 5),
  ]
  var times: [String: Double] = [:]
  for (name, text) in texts {
    let controller = UIViewController()
    let note = UITextView(frame: CGRect(x: 0, y: 0, width: 600, height: 600))
    note.text = text
    controller.view.addSubview(note)
    let driver = DragDriver(controller)
    note.becomeFirstResponder()
    note.selectedRange = NSRange(location: text.count / 2, length: 0)
    times["a key in \(name)"] = await milliseconds(of: 200) { round in
      if round % 4 == 3 { driver.press(.keyboardDeleteOrBackspace) } else { driver.typeText("a") }
      _ = note.window?.renderFrame()
    }
    precondition(note.text.count == text.count + 100, "The keys did not arrive.")

    let drag = await driver.drag(from: .text("words"))
    times["a move over \(name)"] = await milliseconds(of: 2000) { round in
      drag.move(to: CGPoint(x: 100 + round % 400, y: 100 + round % 300))
      _ = note.window?.renderFrame()
    }
    precondition(drag.operation == .copy, "The text did not take the drag.")
  }
  return times
}
