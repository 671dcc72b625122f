import Foundation

/// What the kernel knew of an open file at one moment.
struct FileStatus {
  private let status: stat

  init(_ status: stat) { self.status = status }

  var isFolder: Bool { status.st_mode & S_IFMT == S_IFDIR }
  var isRegularFile: Bool { status.st_mode & S_IFMT == S_IFREG }
  var size: Int { status.st_size }
  /// Whether the file takes less room than its size.
  var mayHaveHoles: Bool { status.st_blocks * 512 < status.st_size }
  var permissions: UInt32 { status.st_mode & 0o777 }
  var isProgram: Bool { status.st_mode & S_IXUSR != 0 }
  /// The permissions for a copy that only the user can read.
  var privatePermissions: UInt32 { isProgram ? 0o700 : 0o600 }

  /// Gives another file these permissions and dates, where its file system has such things, as FAT has not.
  func giveAttributes(to file: FileDescriptor) {
    fchmod(file.number, permissions)
    futimens(file.number, [status.st_atim, status.st_mtim])
  }
}
