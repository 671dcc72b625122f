import DragKitItems
import DragKitScreens
import DragKitSystem
import DragKitViews
import Foundation

/// What a document picker does with the files, as the older initializers say it.
public enum UIDocumentPickerMode: UInt, Sendable {
  case `import`, open, exportToService, moveToService
}

/// Is told what the user has picked, after the picker has gone.
@preconcurrency @MainActor
public protocol UIDocumentPickerDelegate: NSObjectProtocol {
  /// Is given the files, or their copies, or the places that they were exported to.
  func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL])
  /// The older form, which is given the first of them.
  func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentAt url: URL)
  /// Is called when the user has picked nothing. By default it does nothing.
  func documentPickerWasCancelled(_ controller: UIDocumentPickerViewController)
}

extension UIDocumentPickerDelegate {
  public func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
    if let url = urls.first { documentPicker(controller, didPickDocumentAt: url) }
  }
  public func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentAt url: URL) {}
  public func documentPickerWasCancelled(_ controller: UIDocumentPickerViewController) {}
}

/// Has the user pick files, or a place for the app's, in the desktop's file chooser.
open class UIDocumentPickerViewController: UIViewController {
  /// Is told what the user has picked.
  open weak var delegate: (any UIDocumentPickerDelegate)?
  /// Whether the user can pick more than one file to open.
  open var allowsMultipleSelection = false
  /// The folder that the chooser starts in.
  open var directoryURL: URL?
  /// Inert: a desktop's chooser always shows them.
  open var shouldShowFileExtensions = false
  /// What the picker does with the files.
  public let documentPickerMode: UIDocumentPickerMode

  private let types: [UTType]
  private let exports: [URL]
  private lazy var panel = DialogPanel(
    prompt: exports.isEmpty ? "Choose in the file chooser." : "Choose where to save in the file chooser.",
    onCancel: { [weak self] in self?.cancel() },
    openDialog: { [unowned self] in FileChooser(request, over: $0) { [weak self] in self?.take($0) } })

  /// Creates a picker of files. A copy lasts until the app ends, unless the app changes or moves it.
  public init(forOpeningContentTypes contentTypes: [UTType], asCopy: Bool) {
    (types, exports, documentPickerMode) = (contentTypes, [], asCopy ? .import : .open)
    super.init(nibName: nil, bundle: nil)
    preferredContentSize = DialogPanel.size
  }

  /// Creates a picker of a place for files. Without `asCopy`, each original goes once its copy is whole.
  public init(forExporting urls: [URL], asCopy: Bool) {
    precondition(!urls.isEmpty, "A picker for exporting needs at least one file.")
    (types, exports, documentPickerMode) = ([], urls, asCopy ? .exportToService : .moveToService)
    super.init(nibName: nil, bundle: nil)
    preferredContentSize = DialogPanel.size
  }

  /// Creates a picker of files that stay where they are.
  public convenience init(forOpeningContentTypes contentTypes: [UTType]) {
    self.init(forOpeningContentTypes: contentTypes, asCopy: false)
  }

  /// Creates a picker of a place that files are moved to.
  public convenience init(forExporting urls: [URL]) { self.init(forExporting: urls, asCopy: false) }

  /// Creates a picker of files, given their types' identifiers.
  public convenience init(documentTypes allowedUTIs: [String], in mode: UIDocumentPickerMode) {
    self.init(forOpeningContentTypes: allowedUTIs.map(UTType.init(unchecked:)), asCopy: mode == .import)
  }

  /// Creates a picker of a place for files.
  public convenience init(urls: [URL], in mode: UIDocumentPickerMode) {
    self.init(forExporting: urls, asCopy: mode != .moveToService)
  }

  /// Creates a picker of a place for a file.
  public convenience init(url: URL, in mode: UIDocumentPickerMode) { self.init(urls: [url], in: mode) }

  public required init?(coder: NSCoder) { nil }

  open override func loadView() { view = panel }

  /// Takes the chooser's answer.
  package func take(_ chosen: [URL]) {
    panel.closeDialog()
    guard !chosen.isEmpty else { return cancel() }
    guard documentPickerMode != .open else { return finish(with: chosen) }
    panel.showWork("Copying…")
    Task { [exports, documentPickerMode] in
      do {
        let urls = try await ThreadPool.result {
          guard !exports.isEmpty else { return try chosen.map { try FilePath.of($0).copyForApp() } }
          return try Self.export(
            exports, to: chosen[0], removingOriginals: documentPickerMode == .moveToService)
        }
        panel.finishWork()
        finish(with: urls)
      } catch {
        panel.finishWork(failure: "That did not work: \(error.explanation).")
      }
    }
  }

  private var request: FileChooser.Request {
    guard let first = exports.first else {
      let wantsFolders = !types.isEmpty && types.allSatisfy { $0.conforms(to: .directory) }
      return .init(
        kind: wantsFolders ? .folders : .files, title: title ?? "Open", types: types,
        allowsSeveral: allowsMultipleSelection,
        folder: directoryURL)
    }
    let isOneFile = exports.count == 1 && FilePath(first)?.isFolder != true
    return .init(
      kind: isOneFile ? .newFile(named: first.lastPathComponent) : .folders, title: title ?? "Export",
      folder: directoryURL)
  }

  private func finish(with urls: [URL]) {
    dismiss(animated: true) { self.delegate?.documentPicker(self, didPickDocumentsAt: urls) }
  }

  /// A file is replaced only if the user has named it, for which the chooser has asked. In a folder nothing is.
  private nonisolated static func export(_ urls: [URL], to place: URL, removingOriginals: Bool) throws
    -> [URL]
  {
    let place = try FilePath.of(place)
    let originals = try urls.map(FilePath.of)
    let moves = removingOriginals ? originals.map(FileMove.init) : []
    let copies = try originals.map { original in
      let source = original.resolved ?? original
      let target = place.isFolder ? place.appending(FileName(of: original)) : place
      guard target.resolved != source else { return target }
      let isInside = (place.resolved ?? place).bytes.appendingSlash.starts(with: source.bytes.appendingSlash)
      guard !isInside else { throw Failure("\(source.name) cannot be put inside itself") }
      guard !place.isFolder else { return try source.copy(into: place, as: FileName(of: original)) }
      guard originals.count == 1 else { throw Failure("\(place) is not a folder") }
      try place.replace { try source.copy(to: $0, keepingAttributes: true) }
      return place
    }
    for copy in copies { try copy.flush() }
    let haveMoved = zip(originals, copies).map { $0.resolved != $1.resolved }
    for (move, hasMoved) in zip(moves, haveMoved) where hasMoved { move.removeOriginal() }
    return copies.map(\.url)
  }
}

extension [UInt8] {
  fileprivate var appendingSlash: [UInt8] { self + "/".utf8 }
}

extension UIDocumentPickerViewController: SelfCancelling {
  package func cancel() {
    if !panel.isWorking { dismiss(animated: true) { self.delegate?.documentPickerWasCancelled(self) } }
  }
}
