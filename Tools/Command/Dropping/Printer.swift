import DragKit
import DragKitSystem

/// `dragkit drop`: prints each item's path, URL or text. Other data is kept in a file, whose path is printed.
struct Printer {
  let separator: UInt8
  /// Whether a file is printed as its URI, as dragon does.
  let printsURIs: Bool

  func print(_ thing: DragContent) {
    let record: [UInt8] =
      switch thing {
      case .file(let path): printsURIs ? Array(path.url.absoluteString.utf8) : path.bytes
      case .link(let url): Array(url.absoluteString.utf8)
      case .text(let text): Array(text.utf8)
      }
    Terminal.post(record, ending: separator)
  }
}

extension Printer: DropHandler {
  var name: String { "drop" }
  var keepsItems: Bool { true }
  var advice: String { "Paths, links and text are printed." }

  func handle(_ providers: [NSItemProvider], meter: DropMeter) async {
    _ = await DragContent.load(providers, prefersPictures: false, printer: self, meter: meter)
  }
}
