import DragKit
import DragKitBenchKit
import Synchronization

/// Loads what is dropped, stops the clock when it holds all of it, and then checks every byte.
final class Target: NSObject, UIDropInteractionDelegate {
  enum Kind: String {
    case target, copy, place, photo, strings
  }

  private let kind: Kind
  private let picture = UIImageView(frame: CGRect(x: 0, y: 0, width: 400, height: 400))

  init(_ kind: Kind) { self.kind = kind }

  func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
    -> UIDropProposal
  {
    if let window = interaction.view?.window { bench_emit("hover", "y", session.location(in: window).y) }
    return UIDropProposal(operation: .copy)
  }

  func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
    let start = bench_now()
    let providers = session.items.map(\.itemProvider)
    switch kind {
    case .target:
      Self.loadData(of: providers, since: start)
    case .copy, .place:
      providers[0].loadFileRepresentation(for: .data, openInPlace: kind == .place) { url, _, _ in
        bench_done(bench_now() - start, url.map(Self.rightBytes) ?? 0)
      }
    case .strings:
      _ = session.loadObjects(ofClass: String.self) { strings in
        let time = bench_now() - start
        DispatchQueue.global().async { bench_done(time, strings.indices.count { strings[$0].isNumber($0) }) }
      }
    case .photo:
      interaction.view?.addSubview(picture)
      session.loadObjects(ofClass: UIImage.self) { [picture] images in
        picture.image = images.first as? UIImage
        bench_done(bench_now() - start, picture.image?.cgImage.map { $0.bytesPerRow * $0.height } ?? 0)
      }
    }
  }

  func dropInteraction(_: UIDropInteraction, concludeDrop _: any UIDropSession) {
    bench_emit("landed", "y", 0)
  }

  private static func loadData(of providers: [NSItemProvider], since start: Double) {
    let loaded = Mutex(
      (pieces: [Data](repeating: Data(), count: providers.count), remaining: providers.count))
    for (index, provider) in providers.enumerated() {
      provider.loadDataRepresentation(for: benchType) { data, _ in
        let all = loaded.withLock {
          $0.pieces[index] = data ?? Data()
          $0.remaining = $0.remaining - 1
          return $0.remaining == 0 ? exchange(&$0.pieces, with: []) : nil
        }
        guard let all else { return }
        let time = bench_now() - start
        bench_done(
          time,
          all.enumerated().reduce(0) { $0 + rightBytes(in: $1.element, at: $1.offset * $1.element.count) })
      }
    }
  }

  private nonisolated static func rightBytes(in data: Data, at offset: Int) -> Int {
    data.withUnsafeBytes { bench_check($0.baseAddress, $0.count, offset) }
  }

  private nonisolated static func rightBytes(in url: URL) -> Int {
    let file = open(url.path, O_RDONLY)
    defer { close(file) }
    var buffer = [UInt8](repeating: 0, count: 1 << 20)
    var offset = 0
    var right = 0
    while case let count = read(file, &buffer, buffer.count), count > 0 {
      right += bench_check(buffer, count, offset)
      offset += count
    }
    return right
  }
}
