import DragKit
import DragKitWire

/// One thing that `dragkit drag` offers.
struct OfferedItem: Sendable {
  /// More text than this is better had as a file.
  private static let textLimit = 1 << 20

  let name: String
  /// Its kind and size, in words.
  let detail: String
  let provider: NSItemProvider

  init(file path: FilePath) throws {
    let size = try CommandError.checkingFile {
      try path.requireExists()
      return path.isFolder ? nil : try FileDescriptor(reading: path).size
    }
    provider = NSItemProvider(contentsOf: path.url, contentType: path.sniffedType, openInPlace: true)
    let kind = path.isFolder ? "Folder" : provider.registeredContentTypes.first?.localizedDescription
    name = path.name
    detail = [kind, size.map(Self.describe)].compactMap(\.self).joined(separator: " · ")
  }

  /// Reads standard input to its end. Text with no name is dragged as text, and anything else as a file.
  init(readingStandardInputAs name: String?) throws {
    let (file, size) = try CommandError.checkingFile {
      let file = try TemporaryFile(named: FileName(name ?? "Untitled"))
      let input = FileDescriptor(owning: dup(STDIN_FILENO), name: "standard input")
      return (file, try input.copy(to: FileDescriptor(creating: file.path)))
    }
    guard name == nil else {
      try self.init(file: PromisedFiles.keep(.copy(file)))
      return
    }
    guard size > 0 else {
      throw CommandError(.badFile, "standard input is empty; give it a --name to drag an empty file")
    }
    let start = try FileDescriptor(reading: file.path).read(upTo: min(size, Self.textLimit))
    if size <= Self.textLimit, !start.contains(0), let text = String(validating: start, as: UTF8.self) {
      let firstLine = text.split(whereSeparator: \.isNewline).first ?? ""
      self.init(
        name: String(firstLine.prefix(100)), detail: "Text ·  \(Self.describe(size))",
        provider: NSItemProvider(object: text as NSString))
    } else {
      let typed = try TemporaryFile(named: FileName(nil, type: file.path.sniffedType ?? .data))
      try file.path.move(to: typed.path)
      try self.init(file: PromisedFiles.keep(.copy(typed)))
    }
  }

  private init(name: String, detail: String, provider: NSItemProvider) {
    self.name = name
    self.detail = detail
    self.provider = provider
  }

  static func describe(_ size: Int) -> String {
    ByteCountFormatter.string(fromByteCount: Int64(size), countStyle: .file)
  }
}
