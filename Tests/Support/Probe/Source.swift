import DragKit

final class Source: NSObject, UIDragInteractionDelegate {
  private let script: Script
  private var dragCount = 0

  init(_ script: Script) { self.script = script }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    defer { dragCount += 1 }
    let items = script.drags?.prefix(dragCount + 1).last ?? []
    return items.map { UIDragItem(itemProvider: Self.provider(for: $0)) }
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
    emit("willBegin")
  }

  func dragInteraction(
    _ interaction: UIDragInteraction, sessionIsRestrictedToDraggingApplication session: any UIDragSession
  )
    -> Bool
  { script.isRestricted ?? false }

  func dragInteraction(
    _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    emit("didEnd", ["operation": "\(operation)", "error": session.dropError?.localizedDescription ?? ""])
  }

  func dragInteraction(_ interaction: UIDragInteraction, sessionDidTransferItems session: any UIDragSession) {
    emit("didTransfer")
  }

  private static func provider(for item: Script.Item) -> NSItemProvider {
    let provider =
      item.file.map {
        NSItemProvider(contentsOf: URL(fileURLWithPath: $0), contentType: nil, openInPlace: true)
      } ?? NSItemProvider()
    if let name = item.name { provider.suggestedName = name }
    if let secret = item.secret { provider.registerObject(secret as NSString, visibility: .ownProcess) }
    if let path = item.image { provider.registerObject(UIImage(contentsOfFile: path)!, visibility: .all) }
    if let type = item.type {
      provider.registerDataRepresentation(forTypeIdentifier: type, visibility: .all) { produce(item, $0) }
    }
    if let url = item.url { provider.registerObject(NSURL(string: url)!, visibility: .all) }
    if let html = item.html {
      provider.registerDataRepresentation(for: .html) {
        $0(Data(html.utf8), nil)
        return nil
      }
    }
    if let text = item.text { provider.registerObject(text as NSString, visibility: .all) }
    return provider
  }

  private nonisolated static func produce(
    _ item: Script.Item, _ completion: @escaping @Sendable (Data?, (any Error)?) -> Void
  )
    -> Progress
  {
    emit("producing", ["type": item.type ?? ""])
    let progress = Progress(totalUnitCount: 2)
    progress.completedUnitCount = 1
    progress.cancellationHandler = { emit("producerCancelled") }
    let deliver: @Sendable () -> Void = {
      while let gate = item.gate, !FileManager.default.fileExists(atPath: gate), !progress.isCancelled {
        usleep(10_000)
      }
      let error = item.error.map {
        NSError(domain: "ProbeDomain", code: 42, userInfo: [NSLocalizedDescriptionKey: $0])
      }
      completion(item.data.flatMap(FileManager.default.contents), error)
    }
    if item.isPrompt == true { deliver() } else { Thread.detachNewThread(deliver) }
    return progress
  }
}
