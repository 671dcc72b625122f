internal import DragKitCContainer
internal import DragKitCGIO
import DragKitSystem
import Foundation
import Synchronization

/// A folder of one app's own, or of one app group's, laid out as on iOS, where code may clear whatever it finds.
struct AppContainer: Sendable {
  private static let entered = Mutex<AppContainer?>(nil)

  /// The running app's container, or `nil` in a program that the Xcode tool did not write.
  static var current: AppContainer? { entered.withLock { $0 } }

  let identifier: String
  let home: URL

  init(app identifier: String) { self.init(identifier, among: "apps") }

  init(group identifier: String) { self.init(identifier, among: "groups") }

  private init(_ identifier: String, among kind: String) {
    self.identifier = identifier
    // Tests clear what they find, so they are kept away from the app's own data.
    let isTest = Bundle.main.executableURL?.pathExtension == "xctest"
    let root = URL(filePath: String(cString: g_get_user_data_dir())).appending(
      path: isTest ? "dragkit/tests" : "dragkit")
    home = root.appending(components: kind, FileName(identifier).text, directoryHint: .isDirectory)
  }

  var preferences: URL { folder("Library/Preferences") }

  /// Returns the folder that iOS has for a purpose, which need not exist yet.
  func folder(for purpose: FileManager.SearchPathDirectory) -> URL? {
    switch purpose {
    case .documentDirectory: folder("Documents")
    case .libraryDirectory: folder("Library")
    case .applicationSupportDirectory: folder("Library/Application Support")
    case .cachesDirectory: folder("Library/Caches")
    case .autosavedInformationDirectory: folder("Library/Autosave Information")
    case .applicationDirectory: folder("Applications")
    case .desktopDirectory: folder("Desktop")
    case .downloadsDirectory: folder("Downloads")
    case .moviesDirectory: folder("Movies")
    case .musicDirectory: folder("Music")
    case .picturesDirectory: folder("Pictures")
    case .sharedPublicDirectory: folder("Public")
    case .trashDirectory: folder(".Trash")
    default: nil
    }
  }

  /// Makes the folders that an app may take to be there.
  func create() throws {
    let purposes: [FileManager.SearchPathDirectory] = [
      .documentDirectory, .applicationSupportDirectory, .cachesDirectory,
    ]
    for folder in purposes.compactMap(folder(for:)) + [preferences, temporary] {
      try folder.createPrivateFolder()
    }
  }

  /// Has all of Foundation's calls lead here from now on. A process enters one container, so later calls do nothing.
  func enter() {
    let isFirst = Self.entered.withLock { entered in
      defer { entered = entered ?? self }
      return entered == nil
    }
    guard isFirst else { return }
    do { try create() } catch { warn("the app has nowhere to save: \(error.explanation)") }
    dragkit_move_foundation_folders(home.path, temporary.path)
    _ContainedFileManager.replaceFoundationsMethod()
    guard isWhereFoundationLooks else {
      fatalError("With this version of Swift, DragKit cannot keep the app out of the user's own folders.")
    }
    AppDefaults.start()
  }

  private var temporary: URL { folder("tmp") }

  private func folder(_ path: String) -> URL { home.appending(path: path, directoryHint: .isDirectory) }

  private var isWhereFoundationLooks: Bool {
    let caches = FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask).first
    return caches == folder(for: .cachesDirectory)
      && URL.homeDirectory.resolvingSymlinksInPath().path == home.resolvingSymlinksInPath().path
      && URL.temporaryDirectory.resolvingSymlinksInPath().path == temporary.resolvingSymlinksInPath().path
  }
}

extension URL {
  func createPrivateFolder() throws { try attempt("create \(path)") { g_mkdir_with_parents(path, 0o700) } }
}
