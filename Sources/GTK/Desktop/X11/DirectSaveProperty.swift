internal import DragKitCX11
import DragKitItems
import DragKitSystem
import DragKitWire
import Foundation

/// The property of a drag's source window through which X11's direct save (XDS) is arranged.
///
/// The source puts a file's name in it, and at the drop the target replaces that with the URI to save to.
@MainActor
struct DirectSaveProperty {
  private let window: Window
  private let display: X11Display

  init(of window: Window, on display: X11Display) {
    self.window = window
    self.display = display
  }

  /// Returns where the target wants the file.
  func destination() throws -> FilePath {
    guard case .file(let path)? = value.flatMap({ URIList.entries(in: $0).first }) else {
      throw Failure("files can be saved only in a folder of this machine")
    }
    return path
  }

  /// Suggests a name, as the source.
  func setName(_ name: FileName) { write(name.text) }

  /// Says where to save, as the target.
  func setFolder(_ folder: FilePath) throws {
    guard let name = value else { throw TransferError(.sourceGone, "its source has quit, or named no file") }
    write(folder.appending(FileName(String(decoding: name, as: UTF8.self))).url.absoluteString)
    XSync(display.connection, 0)
  }

  private var value: Data? { display.property(display.atom(MIMEType.directSave), of: window)?.data }

  private func write(_ text: String) {
    _ = display.trappingErrors {
      XChangeProperty(
        display.connection, window, display.atom(MIMEType.directSave), display.atom("text/plain"), 8,
        PropModeReplace,
        Array(text.utf8), Int32(text.utf8.count))
    }
  }
}
