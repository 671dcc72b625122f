import DragKitApp
import DragKitGeometry
import DragKitItems
import DragKitScreens
import DragKitSystem
import DragKitViews
import Foundation

/// The contents of one file, which are saved soon after each change, when the document closes and when the app ends.
///
/// A subclass overrides ``contents(forType:)`` and ``load(fromContents:ofType:)``. The file is read and written on the
/// main thread, and completion handlers are called afterwards, from the main queue.
@preconcurrency @MainActor
open class UIDocument: NSObject {
  private static let autosaveDelay: TimeInterval = 2
  /// How long a document waits to try again after a save has failed.
  private static let retryDelay: TimeInterval = 30
  private static var opened = WeakList<UIDocument>()
  private static var isTerminating = false

  /// Where the document is.
  public private(set) var fileURL: URL
  /// When the file was last changed, as of the last time that the document read or wrote it.
  open var fileModificationDate: Date?
  /// Whether the document is open, and whether it could be saved.
  public private(set) var documentState = State.closed {
    didSet {
      if documentState != oldValue {
        NotificationCenter.default.post(name: Self.stateChangedNotification, object: self)
      }
    }
  }

  private var changeCount = 0
  /// It keeps the document, so that an app which lets go of one loses no change.
  private var autosaving: Timeout?
  private var terminationHold: Termination.Hold?
  private var clock: any PlatformClock = MainQueueClock.shared
  /// The file as the document last knew it, by which it tells that another program has written to it.
  private var knownVersion: FileVersion?
  /// Whether the document has written its file, or tried to read it.
  private var hasUsedFile = false
  /// Whether the app has last asked for the document to close, and not to open.
  private var isClosing = false

  /// Creates a document that is closed.
  public init(fileURL url: URL) {
    precondition(url.isFileURL, "A UIDocument needs a file's URL, which \(url) is not.")
    fileURL = url
  }

  /// The file's name, without its extension.
  open var localizedName: String { fileURL.deletingPathExtension().lastPathComponent }
  /// The identifier of the type that the file's extension stands for.
  open var fileType: String? { UTType(filenameExtension: fileURL.pathExtension)?.identifier }
  /// The type that the document is saved as.
  open var savingFileType: String? { fileType }
  /// Whether there is anything to save.
  open var hasUnsavedChanges: Bool { changeCount != 0 }

  // MARK: For subclasses

  /// Returns the `Data` to write. A subclass overrides this, or else ``writeContents(_:to:for:originalContentsURL:)``.
  open func contents(forType typeName: String) throws -> Any { () }

  /// Takes up the `Data` that has been read. A subclass overrides this, or else ``read(from:)``.
  open func load(fromContents contents: Any, ofType typeName: String?) throws {
    throw Failure("\(type(of: self)) does not override load(fromContents:ofType:)")
  }

  /// Reads a file, and passes its data to ``load(fromContents:ofType:)``.
  open func read(from url: URL) throws { try load(fromContents: Data(contentsOf: url), ofType: fileType) }

  /// Writes the contents to a new file, which afterwards takes the place of the document's.
  open func writeContents(
    _ contents: Any, to url: URL, for saveOperation: SaveOperation, originalContentsURL: URL?
  ) throws {
    guard let data = contents as? Data ?? (contents as? NSData).map(Data.init(referencing:)) else {
      throw Failure("contents(forType:) of \(type(of: self)) must return Data")
    }
    try data.write(to: url)
  }

  /// Returns what is set on the file besides its contents. Only a `FileAttributeKey` counts.
  open func fileAttributesToWrite(to url: URL, for saveOperation: SaveOperation) throws -> [AnyHashable: Any]
  { [:] }

  /// Is told why the document could not be read or written. By default it says so on standard error.
  open func handleError(_ error: any Error, userInteractionPermitted: Bool) {
    warn("the document \(fileURL.path): \(error.explanation)")
  }

  // MARK: Opening, saving and closing

  /// Reads the file. A document that is open already keeps what it has.
  open func open(completionHandler: ((Bool) -> Void)? = nil) {
    isClosing = false
    let isOpen = !documentState.contains(.closed) || succeeds { try readFile() }
    report(isOpen, to: completionHandler)
  }

  /// Gives up the changes, and reads a file in their place.
  open func revert(toContentsOf url: URL, completionHandler: ((Bool) -> Void)? = nil) {
    report(succeeds { try readFile(at: url) }, to: completionHandler)
  }

  /// Writes the document to a file, which is its own from then on. The file is replaced whole or not at all.
  ///
  /// If the file has changed since it was read, could not be read, or is in the way of `.forCreating`, it is kept under
  /// a numbered name.
  open func save(to url: URL, for saveOperation: SaveOperation, completionHandler: ((Bool) -> Void)? = nil) {
    autosaving.take()?.cancel()
    let isSaved = succeeds { try writeFile(at: url, for: saveOperation) }
    if !isSaved, !documentState.contains(.closed) {
      documentState = .savingError
      scheduleAutosave(after: Self.retryDelay)
    }
    report(isSaved, to: completionHandler)
  }

  /// Saves any changes. A closed document saves nothing, since it may never have read what it would replace.
  open func autosave(completionHandler: ((Bool) -> Void)? = nil) {
    guard needsSaving else { return report(!hasUnsavedChanges, to: completionHandler) }
    save(to: fileURL, for: .forOverwriting, completionHandler: completionHandler)
  }

  /// Saves any changes, and closes the document. If they cannot be saved it stays open, and goes on trying.
  open func close(completionHandler: ((Bool) -> Void)? = nil) {
    isClosing = true
    autosave { [self] isSaved in
      // The document may have been opened again, or changed, while the answer was on its way.
      if isSaved, isClosing {
        if changeCount != 0, needsSaving { return close(completionHandler: completionHandler) }
        documentState = .closed
        updateTerminationHold()
      }
      completionHandler?(isSaved)
    }
  }

  /// Notes that the contents have changed, which has them saved within two seconds.
  open func updateChangeCount(_ change: ChangeKind) {
    switch change {
    // A new change after an undo does not lead back to what was saved.
    case .done: changeCount = changeCount < 0 ? Int.max / 2 : changeCount + 1
    case .redone: changeCount += 1
    case .undone: changeCount -= 1
    case .cleared: changeCount = 0
    }
    updateTerminationHold()
    if Self.isTerminating { saveAtTermination() } else { scheduleAutosave(after: Self.autosaveDelay) }
  }

  /// Saves any changes now. If that fails, they are written to a new file among the app's documents.
  package func saveAtTermination(rescuingTo folder: URL? = nil) {
    defer { terminationHold = nil }
    guard needsSaving else { return }
    autosave(completionHandler: nil)
    guard changeCount != 0 || documentState == .savingError else { return }
    succeeds {
      let folder = folder ?? .documentsDirectory
      let scratch = try TemporaryFile(named: FileName(fileURL.lastPathComponent))
      try writeContents(
        contents(forType: savingFileType ?? ""), to: scratch.path.url, for: .forCreating,
        originalContentsURL: nil)
      // The document may have been private, and the folder may not be.
      chmod(scratch.path.cString, 0o600)
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      let copy = try withExtendedLifetime(scratch) { try scratch.path.copy(into: .of(folder)) }
      changeCount = 0
      warn("the changes to \(fileURL.path) are in \(copy)")
    }
  }

  private var needsSaving: Bool { hasUnsavedChanges && !documentState.contains(.closed) }

  private func readFile(at url: URL? = nil) throws {
    let isOwn = url == nil || url == fileURL
    let version = isOwn ? FileVersion(of: try .of(fileURL)) : knownVersion
    hasUsedFile = true
    try read(from: url ?? fileURL)
    didSynchronize(with: version)
    if !isOwn { updateChangeCount(.done) }
  }

  private func writeFile(at url: URL, for operation: SaveOperation) throws {
    let path = try FilePath.of(url)
    let contents = try contents(forType: savingFileType ?? "")
    let attributes = try fileAttributesToWrite(to: url, for: operation).compactMap { key, value in
      (key.base as? FileAttributeKey).map { ($0, value) }
    }
    try path.replace { staged in
      try writeContents(
        contents, to: staged.url, for: operation, originalContentsURL: path.exists ? url : nil)
      try keepUnseenVersion(at: path, for: operation)
    }
    // The contents are safe by now, and are not to be written again for the sake of an attribute.
    succeeds {
      try FileManager.default.setAttributes(
        Dictionary(uniqueKeysWithValues: attributes), ofItemAtPath: url.path)
    }
    fileURL = url
    didSynchronize(with: FileVersion(of: path))
  }

  /// Copies a file that is about to be replaced, if the document has not seen what is in it.
  ///
  /// A file that the document has never tried to read is left to an app that asks for overwriting.
  private func keepUnseenVersion(at path: FilePath, for operation: SaveOperation) throws {
    guard let file = path.resolved, let version = FileVersion(of: file), version.size > 0,
      version != knownVersion
    else { return }
    let isOwn = file == FilePath(fileURL)?.resolved
    guard operation == .forCreating || isOwn && hasUsedFile else { return }
    let copy = try file.copy(into: path.folder, as: FileName(of: path))
    if isOwn { knownVersion = version }
    warn("\(path) held something that its document had not read, which is kept as \(copy.name)")
  }

  private func didSynchronize(with version: FileVersion?) {
    autosaving.take()?.cancel()
    changeCount = 0
    terminationHold = nil
    knownVersion = version
    hasUsedFile = true
    fileModificationDate = version?.date
    clock = Platforms.current?.clock ?? clock
    Self.opened.insert(self)
    Self.watchForTermination
    documentState = .normal
  }

  private func scheduleAutosave(after delay: TimeInterval) {
    guard needsSaving, autosaving?.isPending != true else { return }
    autosaving = clock.schedule(after: delay) {
      // A subclass may save in a way of its own.
      self.autosave { _ in self.updateTerminationHold() }
    }
  }

  private func updateTerminationHold() { terminationHold = needsSaving ? Termination.Hold() : nil }

  @discardableResult
  private func succeeds(_ work: () throws -> Void) -> Bool {
    do {
      try work()
      return true
    } catch {
      handleError(error, userInteractionPermitted: !Self.isTerminating)
      return false
    }
  }

  private func report(_ success: Bool, to completionHandler: ((Bool) -> Void)?) {
    if let completionHandler { MainQueueClock.shared.schedule(after: 0) { completionHandler(success) } }
  }

  /// The app's delegate hears of the end after the documents do, so a change that it makes then is saved at once.
  private static let watchForTermination: Void = {
    Termination.handleSignals()
    _ = NotificationCenter.default.addObserver(
      forName: UIApplication.willTerminateNotification, object: nil, queue: nil
    ) { _ in MainActor.assumeIsolated(saveAll) }
    // A program with a main loop of its own, or one that calls `exit`, posts no notification.
    atexit { Termination.beforeExit(UIDocument.saveAll) }
  }()

  private static func saveAll() {
    isTerminating = true
    for document in opened.objects { document.saveAtTermination() }
  }
}
