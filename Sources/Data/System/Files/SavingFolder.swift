internal import DragKitCGIO
import Foundation
import Synchronization

/// A folder in which copies are saved, and the ways to wait for its disk. Its calls block.
///
/// A copy reaches the disk before it is named, and its name does before it counts as saved, so both hold through a
/// power cut.
final class SavingFolder: Sendable {
  /// Up to so many files are flushed singly. Flushing the whole file system waits for other programs' writes too.
  private static let fewFiles = 16
  /// ext4, XFS, Btrfs, F2FS, bcachefs, ZFS, FAT, exFAT, ntfs3 and tmpfs. On others `syncfs` may succeed without doing
  /// anything, as on FUSE's, or without telling of a failed write, as on overlayfs.
  private static let systemsThatFlushWhole: Set<UInt32> = [
    0xEF53, 0x5846_5342, 0x9123_683E, 0xF2F5_2010, 0xCA45_1A4E, 0x2FC1_2FC1, 0x4D44, 0x2011_BAB0, 0x7366_746E,
    0x0102_1994,
  ]
  private static let syncfsReportsErrors = ProcessInfo.processInfo.isOperatingSystemAtLeast(
    OperatingSystemVersion(majorVersion: 5, minorVersion: 8, patchVersion: 0))

  /// Is `nil` for a folder that can be written and not read.
  private let descriptor: FileDescriptor?
  private let hasFailed = Atomic(false)

  /// Call this before making the copies, since `syncfs` reports only the errors that come after it.
  init(_ path: FilePath) { descriptor = try? FileDescriptor(opening: path) }

  /// Waits until the folder's list of names is on the disk.
  func flushList() throws { try descriptor?.flush() }

  /// Flushes the whole file system if that is the quicker way, and returns whether it has.
  ///
  /// An error is reported once, and may be any file's, even one that is still being copied. So from then on every
  /// copy has to be flushed singly, which tells whose it was.
  func flushAll(forCount count: Int) -> Bool {
    guard count > Self.fewFiles, Self.syncfsReportsErrors, !hasFailed.load(ordering: .relaxed),
      let number = descriptor?.number, Self.systemsThatFlushWhole.contains(dragkit_file_system_kind(number))
    else { return false }
    // On FAT and exFAT only `fsync` empties the drive's own cache.
    if dragkit_syncfs(number) == 0, fsync(number) == 0 { return true }
    hasFailed.store(true, ordering: .relaxed)
    return false
  }
}
