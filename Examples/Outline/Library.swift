import SampleKit

/// Which pictures are in which folder, and which folder is open. A picture is known by its number.
@MainActor
final class Library {
  var onChange: () -> Void = {}
  var openFolder = "Trips" { didSet { onChange() } }
  private var contents = ["Trips": Array(1...7), "Coast": [8, 9], "Hills": [10], "Garden": [11, 12]]

  func pictures(in folder: String) -> [Int] { contents[folder] ?? [] }

  /// Puts the open folder's pictures in another order.
  func arrange(_ pictures: [Int]) {
    contents[openFolder] = pictures
    reportContents(of: openFolder)
  }

  func move(_ pictures: [Int], to folder: String) {
    contents = contents.mapValues { $0.filter { !pictures.contains($0) } }
    contents[folder, default: []] += pictures
    reportContents(of: folder)
    onChange()
  }

  private func reportContents(of folder: String) { report("\(folder): \(pictures(in: folder))") }
}
