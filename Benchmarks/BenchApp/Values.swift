import DragKit
import DragKitBenchKit

/// A value of which the benchmark drags many, and whose place among them can be checked.
protocol Numbered: Transferable {
  init(number: Int)
  func isNumber(_ number: Int) -> Bool
}

/// The kinds of value that go through `draggable` and `dropDestination`.
let numberedTypes: [String: any Numbered.Type] = [
  "data": Data.self, "lines": Line.self, "records": Record.self, "strings": String.self, "urls": URL.self,
]

extension Numbered {
  @MainActor static func offer(count: Int, from view: UIView) {
    let values = (0..<count).map(Self.init(number:))
    view.draggable {
      bench_emit("offering", "y", 0)
      return values
    } onEnd: { _ in
      bench_emit("ended", "y", 0)
    }
  }

  /// Copies values at each click.
  @MainActor static func copy(count: Int, from view: UIView) {
    let values = (0..<count).map(Self.init(number:))
    view.onClick {
      UIPasteboard.general.setTransferables(values)
      bench_emit("copied", "y", 0)
    }
  }

  /// Pastes at each click, and reports how many values were in their places.
  @MainActor static func paste(on view: UIView) {
    view.onClick {
      let start = bench_now()
      Task {
        let values = (try? await UIPasteboard.general.loadTransferables(type: Self.self)) ?? []
        bench_done(bench_now() - start, values.indices.count { values[$0].isNumber($0) })
      }
    }
  }

  /// Takes drops of these values, and reports how many were in their places.
  @MainActor static func take(on view: UIView) {
    var start = 0.0
    view.dropDestination(for: Self.self) { values, _ in
      let time = bench_now() - start
      // Checking is no part of the work, and would count as a stall.
      DispatchQueue.global().async { bench_done(time, values.indices.count { values[$0].isNumber($0) }) }
      bench_emit("landed", "y", 0)
      return true
    } isTargeted: { _ in
      start = bench_now()
    } onHover: {
      bench_emit("hover", "y", $0.y)
    }
  }
}

extension UIView {
  /// Puts a control over the lower half of the view.
  fileprivate func onClick(_ action: @escaping @MainActor () -> Void) {
    let control = UIControl(frame: CGRect(x: 0, y: 200, width: 400, height: 200))
    control.addAction(UIAction { _ in action() }, for: .touchUpInside)
    addSubview(control)
  }
}

extension Data: Numbered {
  private static let size = 1024

  init(number: Int) {
    self.init(count: Self.size)
    withUnsafeMutableBytes { bench_fill($0.baseAddress, Self.size, number * Self.size) }
  }

  func isNumber(_ number: Int) -> Bool {
    withUnsafeBytes { bench_check($0.baseAddress, $0.count, number * Self.size) } == Self.size
  }
}

extension String: Numbered {
  init(number: Int) { self = "Line \(number) of a list, with a word in Français" }

  func isNumber(_ number: Int) -> Bool { self == String(number: number) }
}

/// The files are those that the list in the home folder names. Each one's name begins with its number.
extension URL: Numbered {
  private static let home = ProcessInfo.processInfo.environment["HOME"] ?? ""
  private static let listed =
    (try? String(contentsOfFile: home + "/uri-list", encoding: .utf8))?
    .split(whereSeparator: \.isNewline).compactMap { URL(string: String($0)) } ?? []

  init(number: Int) { self = Self.listed[number] }

  func isNumber(_ number: Int) -> Bool { isFileURL && absoluteString.utf8.contains(number: number) }
}

extension String.UTF8View {
  /// Returns whether a path's last component begins with a number.
  fileprivate func contains(number: Int) -> Bool {
    let name = suffix(from: lastIndex(of: UInt8(ascii: "/")) ?? startIndex).dropFirst()
    return name.starts(with: "\(number)-".utf8)
  }
}

private struct Record: Codable, Numbered {
  var id: Int
  var title: String
  var isDone: Bool

  init(number: Int) {
    id = number
    title = String(number: number)
    isDone = number.isMultiple(of: 3)
  }

  func isNumber(_ number: Int) -> Bool { id == number && title.isNumber(number) }

  static var transferRepresentation: some TransferRepresentation {
    CodableRepresentation(contentType: UTType(exportedAs: "org.dragkit.bench.record", conformingTo: .json))
    ProxyRepresentation(exporting: \.title)
  }
}

/// A value whose closures may suspend, and so need tasks.
private struct Line: Numbered {
  let text: String

  func isNumber(_ number: Int) -> Bool { text.isNumber(number) }

  static var transferRepresentation: some TransferRepresentation {
    DataRepresentation(contentType: benchType) { line in
      Data(line.text.utf8)
    } importing: { data in
      Line(text: String(decoding: data, as: UTF8.self))
    }
  }
}

extension Line {
  init(number: Int) { text = String(number: number) }
}
