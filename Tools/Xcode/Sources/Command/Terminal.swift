import Foundation

// A project chooses its names, so nothing in them that a terminal would obey reaches one.

/// Writes a line to standard error, which leaves standard output for results.
func say(_ line: String) {
  try? FileHandle.standardError.write(contentsOf: Data("\(line.spellingOutControls)\n".utf8))
}

/// Prints a result. A pipe or a file gets the exact text, since it may be a path.
func print(result: String) { print(isatty(STDOUT_FILENO) == 0 ? result : result.spellingOutControls) }

/// Says each line that another program writes, until it closes the pipe.
func say(linesFrom pipe: Pipe) {
  var pending = Data()
  while case let piece = pipe.fileHandleForReading.availableData, !piece.isEmpty {
    let lines = (pending + piece).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    for line in lines.dropLast() { say(String(decoding: line, as: UTF8.self)) }
    pending = lines.last ?? Data()
  }
  if !pending.isEmpty { say(String(decoding: pending, as: UTF8.self)) }
}

extension String {
  var hasControls: Bool { self != spellingOutControls }

  /// The text with each control character spelled out, as JSON would spell it.
  fileprivate var spellingOutControls: String {
    unicodeScalars.map {
      $0.properties.generalCategory == .control ? String(format: "\\u%04x", $0.value) : String($0)
    }
    .joined()
  }
}
