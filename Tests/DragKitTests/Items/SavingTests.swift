import DragKitSystem

@Suite struct SavingTests {
  let scratch: Scratch
  let folder: FilePath

  init() throws {
    scratch = try Scratch()
    folder = try #require(FilePath(scratch.url.appending(path: "saved")))
    try folder.createFolder()
  }

  private func file(_ name: String, _ text: String = "contents") throws -> FilePath {
    try #require(FilePath(scratch.file(name, text.bytes)))
  }

  private func stage(_ original: FilePath) throws -> StagedCopy {
    try StagedCopy(of: original, in: folder, as: FileName(of: original), isOriginal: true)
  }

  private var names: [String] { get throws { try folder.children().map(\.name).sorted() } }

  @Test("a copy does not show under its name until it is saved")
  func unseen() throws {
    let copies = try [file("a.txt"), file("Album/b.txt").folder].map(stage)
    let shown = try withExtendedLifetime(copies) { try names.filter { !$0.hasPrefix(".") } }
    #expect(shown.isEmpty)
  }

  @Test("a copy that is never saved leaves nothing")
  func discarded() throws {
    _ = try [file("a.txt"), file("Album/b.txt").folder].map(stage)
    #expect(try names.isEmpty)
  }

  @Test("a folder's copy that is stopped leaves nothing")
  func stopped() throws {
    let album = try file("Album/inner/b.txt").folder.folder
    var steps = 0
    #expect(throws: Oops.self) {
      try StagedCopy(of: album, in: folder, as: FileName("Album"), isOriginal: true) { _ in
        steps += 1
        if steps == 3 { throw Oops() }
      }
    }
    #expect(try names.isEmpty)
  }

  @Test("files of one name are numbered in the order that they came", arguments: [2, 100])
  func order(count: Int) throws {
    let queue = SaveQueue(into: folder)
    let saved = Shared<[FilePath?]>([])
    for number in 1...count {
      queue.add(try stage(file("\(number)/note.txt", "\(number)"))) { result in
        saved.update { $0.append(try? result.get()) }
      }
    }
    queue.drain()
    #expect(saved.value.map { $0?.name } == ["note.txt"] + (2...count).map { "note \($0).txt" })
    #expect(saved.value.map { $0?.url.text } == (1...count).map { "\($0)" })
  }

  @Test("a copy is saved though no other follows it")
  func alone() async throws {
    let queue = SaveQueue(into: folder)
    let saved = Shared<FilePath?>(nil)
    queue.add(try stage(file("a.txt"))) { saved.value = try? $0.get() }
    try await eventually { saved.value != nil }
    queue.drain()
    #expect(try names == ["a.txt"])
  }

  @Test("what came before a failure is saved, and the failure is thrown")
  func failure() throws {
    let files = try [file("a.txt"), file("gone.txt")]
    files[1].remove()
    #expect(throws: FileError.self) { try SaveQueue.saveAll(files, into: folder, copy: stage) }
    #expect(try names == ["a.txt"])
  }

  @Test("a file that the kernel makes up is copied whole")
  func madeUp() throws {
    let original = try #require(FilePath(bytes: "/proc/sys/kernel/ostype".utf8))
    #expect(try original.saveCopy(in: folder, as: FileName("os"), isOriginal: false).url.text == "Linux\n")
  }

  @Test("a failure inside a folder names it as it would have been saved")
  func failureInside() throws {
    // The original's path is as long as a path can be, and the copy's is longer.
    let room = Int(PATH_MAX) - scratch.url.path.utf8.count - "/Album/a.txt".count - 1
    let depth = String(repeating: "abcdefghi/", count: room / 10)
    _ = try file("Album/\(depth)a.txt")
    let album = try #require(FilePath(scratch.url.appending(path: "Album")))
    let error = #expect(throws: FileError.self) { try stage(album) }
    #expect(error?.description.contains("\(folder)/Album/abcdefghi/") == true)
  }

  @Test("a device is refused")
  func device() throws {
    #expect(throws: Failure.self) { try stage(#require(FilePath(bytes: "/dev/zero".utf8))) }
  }
}
