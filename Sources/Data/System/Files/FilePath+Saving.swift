import Foundation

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
