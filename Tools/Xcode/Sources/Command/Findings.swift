import Foundation

/// A file, and perhaps a line of it.
struct Place: Hashable {
  let file: URL
  let line: Int?

  init(_ file: URL, line: Int? = nil) {
    self.file = file
    self.line = line
  }
}

/// Something that the user must be told of. One that is thrown stops the tool.
struct Finding: Error {
  let message: String
  let place: Place

  init(_ message: String, at place: Place) {
    self.message = message
    self.place = place
  }

  /// Returns the line in the form that compilers use, which editors can follow.
  func text(as severity: String) -> String {
    "\(place.file.path)\(place.line.map { ":\($0)" } ?? ""): \(severity): \(message)"
  }
}

/// What a project has that DragKit does not support. Each kind of thing is listed once.
final class Findings {
  private var places: [String: [Place]] = [:]

  func add(_ message: String, at place: Place) {
    guard places[message]?.contains(place) != true else { return }
    places[message, default: []].append(place)
  }

  var sorted: [Finding] {
    let findings = places.map { message, places in
      let others = places.dropFirst().map { $0.file.lastPathComponent + ($0.line.map { ":\($0)" } ?? "") }
      return Finding(
        others.isEmpty ? message : "\(message) (also at \(others.joined(separator: ", ")))", at: places[0])
    }
    return findings.sorted {
      ($0.place.file.path, $0.place.line ?? 0, $0.message) < (
        $1.place.file.path, $1.place.line ?? 0, $1.message
      )
    }
  }
}
