import DragKitItems
import DragKitSystem
import DragKitWire

/// libFuzzer's entry: runs each parser of another program's bytes, and checks what must always hold.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafeRawPointer, _ count: Int) -> CInt {
  let data = Data(bytes: start, count: count)
  let entries = URIList.entries(in: data)
  for case .file(let path) in entries {
    precondition(URIList.entries(in: URIList.data(of: [path.url])).count == 1, "A path must stay one line.")
  }
  let name = FileName(String(decoding: data, as: UTF8.self), type: .png).text
  precondition(
    !name.utf8.contains(0x2F) && !name.utf8.contains(0) && name.utf8.count <= 255, "A name must stay a name.")
  _ = (Link(data: data, sentAs: "text/x-moz-url"), try? Invitation(data: data))
  for type in ["text/plain", "text/plain;charset=utf-16", "STRING"] {
    _ = try? ForeignText.decode(data, sentAs: type)
  }
  return 0
}
