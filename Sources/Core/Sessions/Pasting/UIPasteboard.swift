import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// Items that have been copied. The general pasteboard is the desktop's clipboard.
///
///     UIPasteboard.general.string = "Hello"
///     let images = try await UIPasteboard.general.loadObjects(ofClass: UIImage.self)
///
/// Another program's items have to be asked for. The synchronous getters hold the app up while they wait,
/// for at most ``timeout``, and give nothing if that runs out. The `async` loads hold up nothing.
@preconcurrency @MainActor
public final class UIPasteboard: NSObject {
  /// Who may be given the items.
  enum Reach {
    case anywhere, thisMachine, thisProcess
  }

  private enum Contents {
    case known([PasteboardItem])
    /// Another program's, which nobody has asked about yet.
    case unread
    /// All getters share one `deadline`, so that an owner which never answers holds the app up only once.
    case reading(Task<[NSItemProvider], any Error>, deadline: ContinuousClock.Instant)
  }

  /// The one that the desktop connects to its clipboard. Until then it is private to the process.
  package static let ofProcess = UIPasteboard(name: .general)
  static var named: [Name: UIPasteboard] = [:]

  /// The desktop's clipboard, or the test driver's own inside its calls.
  public static var general: UIPasteboard { (Platforms.scoped as? any DragPlatform)?.pasteboard ?? ofProcess }

  /// The pasteboard's name.
  public let name: Name
  /// Goes up whenever the contents change.
  public private(set) var changeCount = 0
  /// The longest that a synchronous getter waits for another program, or for a provider.
  public var timeout = Duration.seconds(1)

  private var contents = Contents.known([])
  private var clipboard: (any Clipboard)?
  private weak var clock: (any PlatformClock)?
  private var expiry: Timeout?
  private var isOurs = true
  private var options: (reach: Reach, expiry: Date?) = (.anywhere, nil)
  /// The types from before the changes that have yet to be posted. Another program's are not known.
  private var unposted: Set<String>??

  package init(name: Name) { self.name = name }

  /// Makes this pasteboard stand for a clipboard. Items that it already holds go there.
  package func connect(to clipboard: any Clipboard, clock: any PlatformClock) {
    self.clipboard = clipboard
    self.clock = clock
    clipboard.onChange = { [weak self] in self?.change(to: .unread) }
    if currentItems.isEmpty {
      contents = .unread
      isOurs = false
    } else {
      append([])
    }
  }

  /// Returns the items, waiting as long as their owner keeps answering (`TransferLimits.current.silence`).
  ///
  /// It throws if the owner quits or falls silent. An empty clipboard has no items, which is no error.
  public func loadItemProviders() async throws -> [NSItemProvider] {
    guard let (task, _) = startReading() else { return currentItems.map(\.provider) }
    return try await finishReading(task, with: task.result).map(\.provider)
  }

  /// The items, or none if their owner does not say in time what they are.
  var currentItems: [PasteboardItem] {
    if case .known(let items) = contents { return items }
    guard let (task, deadline) = startReading() else { return [] }
    do {
      return try finishReading(task, with: MainThreadWork.wait(until: deadline) { await task.result })
    } catch {
      warn("could not read the clipboard: \(error.explanation)")
      return []
    }
  }

  func replace(with items: [PasteboardItem], reach: Reach = .anywhere, expiring date: Date? = nil) {
    let items = items.filter { !$0.types.isEmpty }
    change(to: .known(items))
    isOurs = true
    options = (reach, date)
    let offered = reach == .thisProcess ? [] : items.compactMap { $0.provider.visibleToOtherPrograms() }
    clipboard?.offer(offered, isLocalOnly: reach != .anywhere || date != nil)
    guard let date else { return }
    expiry = (clock ?? MainQueueClock.shared).schedule(after: date.timeIntervalSinceNow) { [weak self] in
      self?.replace(with: [])
    }
  }

  func append(_ items: [PasteboardItem]) {
    // What another program offers can no longer be loaded once the clipboard is ours.
    let kept = isOurs ? currentItems : self.items.map(PasteboardItem.init(values:))
    replace(with: kept + items, reach: options.reach, expiring: options.expiry)
  }

  // MARK: Reading another program's items

  private func startReading() -> (Task<[NSItemProvider], any Error>, ContinuousClock.Instant)? {
    if case .unread = contents, let reading = clipboard?.makeReading() {
      let task = Task.detached(operation: reading)
      contents = .reading(task, deadline: .now + timeout)
      // An answer that comes too late for one getter is there for the next.
      Task { _ = try? await finishReading(task, with: task.result) }
    }
    return if case .reading(let task, let deadline) = contents { (task, deadline) } else { nil }
  }

  private func finishReading(
    _ task: Task<[NSItemProvider], any Error>, with result: Result<[NSItemProvider], any Error>
  ) throws -> [PasteboardItem] {
    let items = result.map { $0.map(PasteboardItem.init) }
    if case .reading(task, _) = contents { contents = (try? items.get()).map(Contents.known) ?? .unread }
    return try items.get()
  }

  // MARK: Telling of changes

  private var knownTypes: Set<String>? {
    if case .known(let items) = contents { Set(items.flatMap(\.types)) } else { nil }
  }

  private func change(to newContents: Contents) {
    if unposted == nil {
      unposted = .some(knownTypes)
      (clock ?? MainQueueClock.shared).schedule(after: 0) { self.postChange() }
    }
    expiry.take()?.cancel()
    contents = newContents
    isOurs = false
    options = (.anywhere, nil)
    changeCount += 1
  }

  private func postChange() {
    let old = unposted.take() ?? nil
    let new = knownTypes
    let details = new.map {
      [
        Self.changedTypesAddedUserInfoKey: $0.subtracting(old ?? []).sorted(),
        Self.changedTypesRemovedUserInfoKey: (old ?? []).subtracting($0).sorted(),
      ]
    }
    NotificationCenter.default.post(name: Self.changedNotification, object: self, userInfo: details)
  }
}
