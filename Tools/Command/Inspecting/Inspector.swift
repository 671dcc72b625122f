import DragKit
import DragKitCrossing
import DragKitSystem
import DragKitWire

/// `dragkit inspect`: loads every type of every item, and reports what came.
final class Inspector: DropHandler {
  private let asJSON: Bool
  /// What the drag that is over the window offers.
  private var offer: (report: Report, first: NSItemProvider)?

  init(on desktop: Desktop, asJSON: Bool) {
    self.asJSON = asJSON
    desktop.crossings.onOffer = { [self] mimeTypes, drag in
      let report = Report(mimeTypes: mimeTypes, usesDirectLine: drag.hasLine)
      // A drag that makes no items cannot be dropped, and is the one most in need of explaining.
      if let first = drag.providers.first { offer = (report, first) } else { print(report) }
    }
  }

  var name: String { "inspect" }
  var keepsItems: Bool { false }
  var advice: String { "Types, items, sizes and load times are printed." }

  func handle(_ providers: [NSItemProvider], meter: DropMeter) async {
    // A paste has no offer, though an earlier drag may have passed by.
    let own = offer.take().flatMap {
      providers.first?.sharesContents(with: $0.first) == true ? $0.report : nil
    }
    var report = own ?? Report(mimeTypes: [], usesDirectLine: false)
    report.items = await Self.measure(providers, meter: meter)
    print(report)
  }

  /// The loads take turns, so that each one's time is its own.
  private nonisolated static func measure(_ providers: [NSItemProvider], meter: DropMeter) async -> [Report
    .Item]
  {
    var items: [Report.Item] = []
    await meter.forEach(providers) { provider in
      Report.Item(name: provider.suggestedName)
    } work: { provider, item in
      var item = item
      for source in provider.representations {
        item.types.append(await measure(source, of: provider, meter: meter))
      }
      items.append(item)
    }
    return items
  }

  /// A file is not read if it can be opened in place, and is loaded to disk if not, since it may be vast.
  private nonisolated static func measure(
    _ source: Representation, of provider: NSItemProvider, meter: DropMeter
  )
    async -> Report.Load
  {
    var load = Report.Load(
      identifier: source.type.identifier, mimeType: source.type.preferredMIMEType,
      isFile: source.storage != .memory)
    let start = ContinuousClock.now
    do {
      let size = PendingLoad { completion in
        provider.startLoading(
          source, as: source.storage == .memory ? .data : .fileInPlace, convert: Self.size,
          completion: completion)
      }
      load.bytes = try await meter.value(of: size)
    } catch {
      load.error = error.explanation
    }
    load.milliseconds = ((.now - start) / .microseconds(100)).rounded() / 10
    return load
  }

  @Sendable private nonisolated static func size(
    of payload: Payload, source: Representation, meter: FileDescriptor.Meter
  ) throws -> Int? {
    defer { withExtendedLifetime(payload) {} }
    switch payload {
    case .file(let path): return path.isFolder ? nil : try FileDescriptor(reading: path).size
    case .temporaryFile(let file): return try size(of: .file(file.path), source: source, meter: meter)
    case .openFile(let file, _): return try file.size
    case .data, .item: return try payload.data(of: source.type).count
    }
  }

  private func print(_ report: Report) { Terminal.write(asJSON ? report.json : report.text) }
}
