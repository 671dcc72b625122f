import DragKitControls
import DragKitItems
import DragKitScreens
import DragKitSystem
import DragKitViews
import Foundation
import Synchronization

/// A list of the app's documents, with Create for a new one and Open for one that is anywhere else.
open class UIDocumentBrowserViewController: UIViewController {
  /// What becomes of the file that a new document is made from.
  public enum ImportMode: UInt, Sendable {
    case none, copy, move
  }

  /// Supplies new documents, and is told which the user opens.
  open weak var delegate: (any UIDocumentBrowserViewControllerDelegate)?
  /// Whether there is a Create button.
  open var allowsDocumentCreation = true { didSet { showItems() } }
  /// Whether the user can pick several documents with Open.
  open var allowsPickingMultipleItems = false
  /// What the Create button says.
  open var localizedCreateDocumentActionTitle = "Create Document" { didSet { showItems() } }
  /// The app's own items at the leading edge of the bar.
  open var additionalLeadingNavigationBarButtonItems: [UIBarButtonItem] = [] { didSet { showItems() } }
  /// The app's own items at the trailing edge of the bar.
  open var additionalTrailingNavigationBarButtonItems: [UIBarButtonItem] = [] { didSet { showItems() } }
  /// The types of the documents. With none, every file is one.
  public private(set) var contentTypesForRecentDocuments = UIDocumentBrowserViewController.declaredTypes

  /// Where the app's documents are.
  package var folder = URL.documentsDirectory
  private let list = DocumentList()
  private lazy var opener = Opener { [unowned self] in delegate?.documentBrowser(self, didPickDocumentsAt: $0)
  }

  /// Creates a browser of documents of some types or, with `nil`, of those that `Info.plist` declares.
  public init(forOpening contentTypes: [UTType]?) {
    super.init(nibName: nil, bundle: nil)
    contentTypesForRecentDocuments = contentTypes ?? contentTypesForRecentDocuments
  }

  /// Creates a browser, given the types' identifiers.
  public convenience init(forOpeningFilesWithContentTypes allowedContentTypes: [String]?) {
    self.init(forOpening: allowedContentTypes?.map(UTType.init(unchecked:)))
  }

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  /// Passes a document on if it can be read. A desktop opens it where it is, so it is never imported.
  open func revealDocument(
    at url: URL, importIfNeeded: Bool, completion: ((URL?, (any Error)?) -> Void)? = nil
  ) {
    do {
      try FilePath.of(url).requireExists()
      completion?(url, nil)
    } catch {
      completion?(nil, error)
    }
  }

  open override func loadView() {
    list.frame = initialBounds
    list.onChoose = { [weak self] in self?.opener.onPick([$0]) }
    view = list
    showItems()
  }

  open override func viewWillAppear(_ animated: Bool) { showDocuments() }

  private static var declaredTypes: [UTType] {
    let bundle = AssetCatalog.shared.withLock { $0.bundle }
    let kinds = bundle.object(forInfoDictionaryKey: "CFBundleDocumentTypes") as? [[String: Any]] ?? []
    return kinds.flatMap { $0["LSItemContentTypes"] as? [String] ?? [] }.map(UTType.init(unchecked:))
  }

  private func showDocuments() { list.show(folder, types: contentTypesForRecentDocuments) }

  private func showItems() {
    let create = UIAction(title: localizedCreateDocumentActionTitle) { [weak self] _ in self?.create() }
    let open = UIAction(title: "Open…") { [weak self] _ in self?.openElsewhere() }
    list.item.leftBarButtonItems =
      (allowsDocumentCreation ? [UIBarButtonItem(primaryAction: create)] : [])
      + additionalLeadingNavigationBarButtonItems
    list.item.rightBarButtonItems =
      [UIBarButtonItem(primaryAction: open)] + additionalTrailingNavigationBarButtonItems
  }

  private func openElsewhere() {
    let picker = UIDocumentPickerViewController(forOpeningContentTypes: contentTypesForRecentDocuments)
    picker.allowsMultipleSelection = allowsPickingMultipleItems
    picker.delegate = opener
    present(picker, animated: true)
  }

  private func create() {
    delegate?.documentBrowser(self) { [weak self] url, mode in
      // Apps call the handler from whichever queue has made the file.
      DispatchQueue.main.async { if let url, mode != .none { self?.importDocument(at: url, mode: mode) } }
    }
  }

  private func importDocument(at url: URL, mode: ImportMode) {
    do {
      try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
      let original = try FilePath.of(url)
      let move = mode == .move ? FileMove(of: original) : nil
      let copy = try original.copy(into: .of(folder))
      try copy.flush()
      move?.removeOriginal()
      showDocuments()
      delegate?.documentBrowser(self, didImportDocumentAt: url, toDestinationURL: copy.url)
    } catch {
      warn("a new document could not be made: \(error.explanation)")
      delegate?.documentBrowser(self, failedToImportDocumentAt: url, error: error)
    }
  }
}

/// The delegate of the browser's own picker, which leaves a subclass free to be that of others.
private final class Opener: NSObject, UIDocumentPickerDelegate {
  let onPick: @MainActor ([URL]) -> Void

  init(onPick: @escaping @MainActor ([URL]) -> Void) { self.onPick = onPick }

  func documentPicker(_ controller: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
    onPick(urls)
  }
}
