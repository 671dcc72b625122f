import Foundation

// A file or a whole folder as one stream, for a program that cannot see it. `docs/direct-line.md` has the format.
//
// A descriptor of the folder would be simpler, but would let a sandboxed program climb out of it through `..`.
extension FileDescriptor {
  /// Writes a file or folder, with what `FilePath.copy(to:)` would keep of it.
  package func writeTree(at path: FilePath) throws {
    try writeTree(at: path, named: [], kind: path.kind(followingLinks: true))
    try write(TreeEntry(.end).data)
  }

  /// Makes the file or folder that `writeTree(at:)` sent, at a path that does not exist yet.
  ///
  /// Nothing is replaced and no link is followed, so whatever the stream holds, all that is made lies inside.
  package func readTree(into path: FilePath, meter: Meter) throws {
    let root = try TreeEntry(from: self)
    guard root.kind != .link else { throw TreeEntry.malformed }
    try make(root, at: path, meter: meter)
    guard try TreeEntry(from: self).kind == .end else { throw TreeEntry.malformed }
  }

  private func writeTree(at path: FilePath, named name: [UInt8], kind: mode_t?) throws {
    switch kind {
    case S_IFDIR:
      try write(TreeEntry(.folder, name: name).data)
      for entry in try path.entries() {
        try writeTree(at: path.appending(entry: entry.name), named: entry.name, kind: entry.kind)
      }
      try write(TreeEntry(.end).data)
    case S_IFLNK:
      var target = [UInt8](repeating: 0, count: Int(PATH_MAX))
      let length = try attempt("read \(path)") { readlink(path.cString, &target, Int(PATH_MAX)) }
      try write(TreeEntry(.link, name: name, length: length).data + target.prefix(length))
    case S_IFREG, nil:
      let file = try FileDescriptor(reading: path)
      let size = try file.size
      let isProgram = try file.privatePermissions & S_IXUSR != 0
      try write(TreeEntry(isProgram ? .program : .file, name: name, length: size).data)
      guard try file.copy(upTo: size, to: self, meter: { _ in }) == size, try file.read(upTo: 1).isEmpty
      else {
        throw Failure("\(path) is not of the size that it claims")
      }
    default:
      warn(path.leftOutOfCopy)
    }
  }

  private func make(_ entry: TreeEntry, at path: FilePath, meter: Meter) throws {
    try meter(0)
    switch entry.kind {
    case .folder:
      try path.createFolder()
      while case let child = try TreeEntry(from: self), child.kind != .end {
        guard child.hasPlainName else { throw TreeEntry.malformed }
        try make(child, at: path.appending(entry: child.name), meter: meter)
      }
    case .link:
      guard entry.length < PATH_MAX else { throw TreeEntry.malformed }
      let target = try read(exactly: entry.length).map(CChar.init(truncatingIfNeeded:))
      try attempt("create \(path)") { symlink(target + [0], path.cString) }
    case .file, .program:
      let file = try FileDescriptor(creating: path, permissions: entry.kind == .program ? 0o700 : 0o600)
      guard try copy(upTo: entry.length, to: file, meter: meter) == entry.length else {
        throw TreeEntry.cutShort
      }
    case .end:
      throw TreeEntry.malformed
    }
  }

  fileprivate func read(exactly count: Int) throws -> [UInt8] {
    let data = try count == 0 ? Data() : read(upTo: count)
    guard data.count == count else { throw TreeEntry.cutShort }
    return Array(data)
  }
}

/// What comes ahead of each file's bytes, link's target or folder's entries.
private struct TreeEntry {
  enum Kind: UInt8 {
    case end, folder, file, program, link
  }

  static let malformed = Failure("its source sent a malformed folder")
  static let cutShort = Failure("its source stopped before the end")

  let kind: Kind
  let name: [UInt8]
  let length: Int

  init(_ kind: Kind, name: [UInt8] = [], length: Int = 0) {
    self.kind = kind
    self.name = name
    self.length = length
  }

  init(from stream: FileDescriptor) throws {
    let header = try stream.read(exactly: 12)
    let number = { (bytes: ArraySlice<UInt8>) in bytes.reduce(0) { $0 << 8 | Int($1) } }
    let length = number(header[4...])
    guard let kind = Kind(rawValue: header[0]), length >= 0 else { throw Self.malformed }
    self.init(kind, name: try stream.read(exactly: number(header[2..<4])), length: length)
  }

  var data: Data {
    Data([kind.rawValue, 0]) + withUnsafeBytes(of: UInt16(name.count).bigEndian) { Data($0) }
      + withUnsafeBytes(of: Int64(length).bigEndian) { Data($0) } + name
  }

  /// Whether the name is one component. `.`, `..` and the empty name need no check, since what they name exists.
  var hasPlainName: Bool { !name.contains(0) && !name.contains(UInt8(ascii: "/")) }
}
