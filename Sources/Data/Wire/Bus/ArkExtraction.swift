import DragKitItems
import DragKitSystem
import Foundation

/// Has Ark, KDE's archive manager, extract the files that were dragged out of it.
struct ArkExtraction {
  /// The types whose data is Ark's name on the session bus, and the path of its object there.
  static let serviceType = "application/x-kde-ark-dndextract-service"
  static let pathType = "application/x-kde-ark-dndextract-path"

  private let extractor: SessionBus.Address
  private let window: SessionBus.Address

  init(service: Data, path: Data) {
    let name = String(decoding: service, as: UTF8.self)
    extractor = .init(
      name: name, path: String(decoding: path, as: UTF8.self), interface: "org.kde.ark.DndExtract")
    window = .init(name: name, path: "/ark/MainWindow_1", interface: "org.kde.KMainWindow")
  }

  /// Returns when Ark has finished, whether or not it has made any file.
  func extract(to folder: FilePath) async throws {
    try await call("extractSelectedFilesTo", with: folder.description, of: extractor)
    // That call only starts the work, and nothing tells of its end. But Ark cannot open a file while it is busy.
    while true {
      try await Task.sleep(for: .milliseconds(50))
      let answer = try await call("actionIsEnabled", with: "ark_file_open", of: window)
      guard answer.signature == "(b)" else { throw Failure("Ark does not say whether it has finished") }
      if answer[0].bool { break }
    }
    // Nor does Ark say whether it succeeded. This much can be seen from outside.
    if folder.isOnFullDisk { throw Failure("the disk of \(folder) is full") }
  }

  @discardableResult
  private func call(_ method: String, with argument: String, of object: SessionBus.Address) async throws
    -> Variant
  {
    try await ThreadPool.result {
      try SessionBus().call(
        method, .tuple(Variant(argument)), of: object, timeout: TransferLimits.current.silence)
    }
  }
}
