import Foundation

extension URL {
  /// The app's documents.
  public static var documentsDirectory: URL { folder(for: .documentDirectory) }
  /// The folder for the app's files that are not documents.
  public static var libraryDirectory: URL {
    homeDirectory.appending(path: "Library", directoryHint: .isDirectory)
  }
  /// The folder for the app's own data.
  public static var applicationSupportDirectory: URL { folder(for: .applicationSupportDirectory) }
  /// The folder for what the app can make again.
  public static var cachesDirectory: URL { folder(for: .cachesDirectory) }
  /// The app's desktop folder.
  public static var desktopDirectory: URL { folder(for: .desktopDirectory) }
  /// The app's downloads.
  public static var downloadsDirectory: URL { folder(for: .downloadsDirectory) }
  /// The app's movies.
  public static var moviesDirectory: URL { folder(for: .moviesDirectory) }
  /// The app's music.
  public static var musicDirectory: URL { folder(for: .musicDirectory) }
  /// The app's pictures.
  public static var picturesDirectory: URL { folder(for: .picturesDirectory) }
  /// The app's public folder.
  public static var sharedPublicDirectory: URL { folder(for: .sharedPublicDirectory) }
  /// The app's trash.
  public static var trashDirectory: URL { folder(for: .trashDirectory) }

  /// Finds a standard folder, and creates it if asked to.
  public init(
    for directory: FileManager.SearchPathDirectory, in domain: FileManager.SearchPathDomainMask,
    appropriateFor url: URL? = nil, create shouldCreate: Bool = false
  ) throws {
    self = try FileManager.default.url(for: directory, in: domain, appropriateFor: url, create: shouldCreate)
  }

  /// With a container or without, there is a folder for each purpose that this is called with.
  private static func folder(for purpose: FileManager.SearchPathDirectory) -> URL {
    FileManager.default.urls(for: purpose, in: .userDomainMask)[0]
  }
}

extension FileManager {
  /// Returns the folder that the apps of a group share, or `nil` if it cannot be made.
  public func containerURL(forSecurityApplicationGroupIdentifier groupIdentifier: String) -> URL? {
    let container = AppContainer(group: groupIdentifier)
    return (try? container.create()).map { container.home }
  }
}
