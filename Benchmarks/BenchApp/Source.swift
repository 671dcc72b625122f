import DragKit
import DragKitBenchKit

let benchType = UTType(mimeType: BENCH_TYPE) ?? .data

/// Makes fresh items for each drag, out of data that is already in memory or in a file.
final class Source: NSObject, UIDragInteractionDelegate {
  private let makeProviders: () -> [NSItemProvider]

  init(bytes: Int, itemCount: Int) {
    let type = benchType
    let pieces = (0..<itemCount).map { index in
      var data = Data(count: bytes)
      data.withUnsafeMutableBytes { bench_fill($0.baseAddress, bytes, index * bytes) }
      return data
    }
    makeProviders = {
      pieces.map { data in
        let provider = NSItemProvider()
        provider.registerDataRepresentation(for: type) { completion in
          completion(data, nil)
          return nil
        }
        return provider
      }
    }
  }

  init(file: URL) {
    makeProviders = { [NSItemProvider(contentsOf: file, contentType: nil, openInPlace: true)] }
  }

  func dragInteraction(_: UIDragInteraction, itemsForBeginning _: any UIDragSession) -> [UIDragItem] {
    bench_time_lift()
    return makeProviders().map(UIDragItem.init)
  }

  func dragInteraction(_: UIDragInteraction, sessionWillBegin _: any UIDragSession) {
    bench_emit("offering", "y", 0)
  }

  func dragInteraction(
    _: UIDragInteraction, session _: any UIDragSession, didEndWith operation: UIDropOperation
  ) {
    if operation == .cancel { bench_emit("ended", "y", 0) }
  }

  func dragInteraction(_: UIDragInteraction, sessionDidTransferItems _: any UIDragSession) {
    bench_emit("ended", "y", 0)
  }
}
