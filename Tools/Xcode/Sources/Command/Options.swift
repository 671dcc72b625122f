import Foundation

/// What the command line asks for.
struct Options {
  enum Action: String {
    case run, build, check, export
  }

  static let usage = """
    usage: dragkit-xcode run|build|check PROJECT [OPTION...]
           dragkit-xcode export PROJECT FOLDER [OPTION...]

    PROJECT is an .xcodeproj, an .xcworkspace, or a folder that has one. It is never changed.

      run      builds the app and opens it
      build    builds the app, and prints the program's path as the last line
      check    lists what DragKit does not support, and builds nothing
      export   writes a Swift package to keep, with a test target

      --target NAME          the app, if the project has several
      --release              optimises the app, and reads its Release settings
      --build-folder FOLDER  where to build (default: ~/.cache/dragkit/xcode)
      --dragkit FOLDER       DragKit's package (default: the one that came with this tool)
    """

  let action: Action
  let project: URL
  private(set) var exportFolder: URL?
  private(set) var target: String?
  private(set) var isRelease = false
  private(set) var buildFolder = FileManager.default.urls(for: .cachesDirectory, in: .userDomainMask)[0]
    .appending(path: "dragkit/xcode")
  private(set) var library = Options.ownLibrary

  init(_ arguments: [String]) throws(UsageError) {
    var rest = arguments[...]
    var words: [String] = []
    func value(of option: String) throws(UsageError) -> String {
      guard let value = rest.popFirst() else { throw UsageError("\(option) needs a value") }
      return value
    }
    while let argument = rest.popFirst() {
      switch argument {
      case "--target": target = try value(of: argument)
      case "--release": isRelease = true
      case "--build-folder": buildFolder = URL(argument: try value(of: argument))
      case "--dragkit": library = URL(argument: try value(of: argument))
      case _ where argument.hasPrefix("-"): throw UsageError("there is no option \(argument)")
      default: words.append(argument)
      }
    }

    guard let action = words.first.flatMap(Action.init) else {
      throw UsageError("say run, build, check or export")
    }
    guard words.count == (action == .export ? 3 : 2) else {
      throw UsageError("\(action) takes a project\(action == .export ? " and a folder" : "")")
    }
    self.action = action
    project = URL(argument: words[1])
    exportFolder = words.dropFirst(2).first.map(URL.init(argument:))
  }

  /// The copy that was installed beside the tool, or else the checkout that the tool was built in.
  private static var ownLibrary: URL {
    let installed = Bundle.main.bundleURL.folder.appending(path: "share/dragkit/package")
    return installed.exists ? installed : URL(filePath: #filePath).folder.folder.folder.folder.folder
  }
}

struct UsageError: Error {
  let reason: String

  init(_ reason: String) { self.reason = reason }
}

extension URL {
  /// Creates an absolute URL. A shell leaves the `~` of `make PROJECT=~/App` for us to expand.
  fileprivate init(argument: String) {
    self = URL(filePath: NSString(string: argument).expandingTildeInPath).absoluteURL.standardized
  }
}
