@preconcurrency internal import CoreFoundation
internal import DragKitCContainer
internal import DragKitCGIO
import DragKitSystem
import Foundation
import Synchronization

/// Keeps an app's `UserDefaults` in its container, and saves them without being asked, as iOS does.
enum AppDefaults {
  /// How long a change waits for others to be saved with, and so about the most that a crash loses.
  private static let delay = DispatchTimeInterval.milliseconds(100)
  private static let standardName = unsafeBitCast(kCFPreferencesCurrentApplication, to: NSString.self)
    .description
  private static let queue = DispatchQueue(label: "DragKit.defaults")
  private static let isSavePending = Atomic(false)
  private static let paths = Mutex<[String: DomainPath]>([:])

  /// What CoreFoundation is to know a domain by, since it takes an absolute path for a name. It never changes.
  private struct DomainPath: @unchecked Sendable {
    let string: NSString
  }

  static func start() {
    let handlers = DragKitDefaultsHandlers(
      locate: { domain in
        let path = AppDefaults.path(of: Unmanaged.fromOpaque(domain).takeUnretainedValue())
        return UnsafeRawPointer(Unmanaged.passUnretained(path).toOpaque())
      },
      did_change: { AppDefaults.saveSoon() },
      replace: { AppDefaults.replace($0, with: Unmanaged.fromOpaque($1).takeUnretainedValue()) })
    dragkit_handle_defaults(handlers)
    atexit { AppDefaults.save() }
    // This shows whether Foundation's calls come here.
    save()
    if paths.withLock(\.isEmpty) {
      warn(
        "as Foundation is linked here, UserDefaults stay outside the app's container and are saved only as it ends"
      )
    }
  }

  /// Saves every suite that has changed, which Foundation does whichever one is asked.
  static func save() {
    if !UserDefaults.standard.synchronize() { warn("the app's UserDefaults could not be saved") }
  }

  private static func saveSoon() {
    guard !isSavePending.exchange(true, ordering: .sequentiallyConsistent) else { return }
    queue.asyncAfter(deadline: .now() + delay) {
      isSavePending.store(false, ordering: .sequentiallyConsistent)
      save()
    }
  }

  private static func path(of domain: NSString) -> NSString {
    guard let app = AppContainer.current else { return domain }
    let name = domain.description
    // Putting an error into words may itself read the defaults, so it waits until the lock is free.
    var failure: (any Error)?
    let path = paths.withLock { paths in
      if let known = paths[name] { return known }
      let file = name == standardName ? DefaultsFile(standardIn: app) : DefaultsFile(suite: name, in: app)
      do { try file.carryOver() } catch { failure = error }
      let path = DomainPath(string: NSString(string: file.url.deletingPathExtension().path))
      paths[name] = path
      return path
    }
    if let failure { warn("earlier UserDefaults were not carried over: \(failure.explanation)") }
    return path.string
  }

  /// The file is whole at every moment, so a kill or a full disk costs only the latest changes.
  private static func replace(_ path: UnsafePointer<CChar>, with data: NSData) -> Bool {
    let bytes = data.bytes.assumingMemoryBound(to: CChar.self)
    // Swift cannot see this flag's name in the newest GLib.
    let consistently = GFileSetContentsFlags(rawValue: 1)
    return g_file_set_contents_full(path, bytes, data.length, consistently, 0o600, nil) != 0
  }
}
