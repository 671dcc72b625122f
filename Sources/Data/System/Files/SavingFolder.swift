internal import DragKitCGIO
import Foundation

/// A folder in which copies are saved, and the ways to wait for its disk. Its calls block.
///
/// A copy reaches the disk before it is named, and its name does before it counts as saved, so both hold through a
/// power cut.
struct SavingFolder {
  /// Up to so many files are flushed singly. Flushing the whole file system waits for other programs' writes too.
  private static let fewFiles = 16
  /// ext4, XFS, Btrfs, F2FS, bcachefs, ZFS, FAT, exFAT, ntfs3, tmpfs and overlayfs. On others, such as FUSE's,
  /// `syncfs` may succeed without doing anything.
  private static let systemsThatFlushWhole: Set<UInt32> = [
    0xEF53, 0x5846_5342, 0x9123_683E, 0xF2F5_2010, 0xCA45_1A4E, 0x2FC1_2FC1, 0x4D44, 0x2011_BAB0, 0x7366_746E,
    0x0102_1994, 0x794C_7630,
  ]

  /// Is `nil` for a folder that can be written and not read.
  private let descriptor: FileDescriptor?

  /// Call this before making the copies, since `syncfs` reports only the errors that come after it.
  init(_ path: FilePath) { descriptor = try? FileDescriptor(opening: path) }

  /// Waits until the folder's list of names is on the disk.
  func flushList() throws { try descriptor?.flush() }

  /// Flushes the whole file system if that is the quicker way, and returns whether it has.
  ///
  /// An error may be any file's, and flushing ours singly then tells which.
  func flushAll(forCount count: Int) -> Bool {
    guard count > Self.fewFiles, let number = descriptor?.number else { return false }
    return Self.systemsThatFlushWhole.contains(dragkit_file_system_kind(number))
      && dragkit_syncfs(number) == 0
  }
}

extension FilePath {
  /// Copies this file or folder into a folder, under a name or that with a number, and returns where it is.
  ///
  /// - Parameter isOriginal: Whether the file is the user's own, whose permissions and dates the copy keeps.
  package func saveCopy(in folder: FilePath, as name: FileName, isOriginal: Bool) throws -> FilePath {
    let saving = SavingFolder(folder)
    let copy = try StagedCopy(of: self, in: folder, as: name, isOriginal: isOriginal)
    var numbers = NameNumbers()
    if !saving.flushAll(forCount: copy.count) { try copy.flushContents() }
    let path = try copy.takeName(numberedBy: &numbers)
    try copy.flushName()
    try saving.flushList()
    return path
  }

  /// Throws unless something can be made in this folder, of which its permissions do not tell the whole story.
  package func requireRoom() throws {
    let trial = HiddenName(in: self)
    try withExtendedLifetime(trial) {
      _ = try attempt("save in \(self)") { mkdir(trial.path.cString, 0o700) }
    }
  }
}
