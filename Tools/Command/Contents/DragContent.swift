import DragKit
import DragKitSystem

/// What the command passes on. A file is only ever referred to.
enum DragContent: Hashable, Sendable {
  case file(FilePath)
  case link(URL)
  case text(String)

  /// The schemes of links that have no `//`.
  private static let bareSchemes: Set = ["mailto", "magnet", "tel", "sms", "geo", "urn", "data"]

  /// Reads a path, a `file:` URI or another URL. A file whose name looks like a URL is still that file.
  init(argument word: [UInt8]) throws {
    if let url = Self.url(spelledBy: word), (try? FilePath(operand: word))?.exists != true {
      self.init(url)
    } else {
      self = .file(try FilePath(operand: word))
    }
  }

  init(_ url: URL) { self = url.localFile.map(DragContent.file) ?? .link(url) }

  /// Throws unless the thing can be dragged, which a file can if it is a folder or can be read.
  func check() throws {
    guard case .file(let path) = self else { return }
    try CommandError.checkingFile {
      try path.requireExists()
      if !path.isFolder { _ = try FileDescriptor(reading: path).size }
    }
  }

  /// Returns an item for a drag. Looking inside a file for its type is too slow to do for thousands.
  func makeProvider(sniffing: Bool) -> NSItemProvider {
    switch self {
    case .file(let path):
      NSItemProvider(contentsOf: path.url, contentType: sniffing ? path.sniffedType : nil, openInPlace: true)
    case .link(let url): NSItemProvider(object: url as NSURL)
    case .text(let text): NSItemProvider(object: text as NSString)
    }
  }

  /// What opens the thing in another program.
  var url: URL? {
    switch self {
    case .file(let path): path.url
    case .link(let url): url
    case .text: nil
    }
  }

  private static func url(spelledBy word: [UInt8]) -> URL? {
    guard let colon = word.firstIndex(of: UInt8(ascii: ":")) else { return nil }
    let scheme = String(decoding: word[..<colon], as: UTF8.self).lowercased()
    let rest = word[(colon + 1)...]
    guard rest.starts(with: (scheme == "file" ? "/" : "//").utf8) || bareSchemes.contains(scheme) else {
      return nil
    }
    let url = URL(string: word.percentEncoded { (0x21...0x7E).contains($0) })
    return url?.scheme == nil ? nil : url
  }
}

extension [DragContent] {
  /// Returns the things, or throws for the first that cannot be dragged.
  func checked() throws -> [DragContent] {
    for thing in self { try thing.check() }
    return self
  }
}

extension FilePath {
  /// The folder that the command began in. It may be gone by the time that a row's word is looked into.
  private static let startFolder = FilePath(argument: Array(".".utf8))

  /// Creates the path that a word of the command line names.
  init(operand word: [UInt8]) throws {
    let slash = UInt8(ascii: "/")
    let absolute = word.first == slash ? word : Self.startFolder.map { $0.bytes + [slash] + word }
    guard !word.isEmpty, let path = absolute.flatMap(FilePath.init(argument:)) else {
      throw CommandError(.badFile, word.isEmpty ? "a file's name is empty" : "the current folder is gone")
    }
    self = path
  }
}
