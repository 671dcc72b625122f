import DragKit
import DragKitSystem
import DragKitWire

extension DragContent {
  /// More text than this is better had as a file.
  private static let textLimit = 1 << 20

  /// Reads standard input to its end. Text with no name stays text, and anything else becomes a file.
  init(readingStandardInputAs name: String?) throws {
    let (file, size) = try CommandError.checkingFile {
      let file = try TemporaryFile(named: FileName(name ?? "Untitled"))
      let input = FileDescriptor(owning: dup(STDIN_FILENO), name: "standard input")
      return (file, try input.copy(to: FileDescriptor(creating: file.path)))
    }
    guard name == nil else {
      self = .file(try PromisedFiles.keep(.copy(file)))
      return
    }
    guard size > 0 else {
      throw CommandError(.badFile, "standard input is empty; give it a --name to drag an empty file")
    }
    let start = try FileDescriptor(reading: file.path).read(upTo: min(size, Self.textLimit))
    if size <= Self.textLimit, !start.contains(0), let text = String(validating: start, as: UTF8.self) {
      self = .text(text)
    } else {
      let typed = try TemporaryFile(named: FileName(nil, type: file.path.sniffedType ?? .data))
      try file.path.move(to: typed.path)
      self = .file(try PromisedFiles.keep(.copy(typed)))
    }
  }
}
