import DragKitCrossing
import DragKitSystem
import DragKitWire

/// What a desktop makes of a simulated program's drag.
final class SimulatedDrop: DesktopDrop {
  private let program: OtherProgram

  init(from program: OtherProgram) { self.program = program }

  var mimeTypes: [String] { program.source.mimeTypes }
  var ownDrag: OutgoingDrag? { nil }
  var setSaveFolder: (@Sendable (FilePath) async throws -> Void)? { program.source.setSaveFolder }

  func request(_ mimeType: String, silence: Duration) -> Answer {
    { [source = program.source] in try await source.read(mimeType, silence: silence, receive: $0) }
  }

  /// A test reads the answer from ``DragDriver/Drag/operation``.
  func setAccepted(_ isAccepted: Bool) {}

  /// Has the program give its drag up.
  func cancel() { program.offer?.close() }

  /// Has the program do as a source does that hears the end of its drag.
  func finish(wasTaken: Bool) {
    if wasTaken { program.offer?.wasDropped() }
    program.offer?.close()
  }
}
