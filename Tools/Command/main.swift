import DragKit

do {
  let words = (0..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0] }.map {
    Array(UnsafeRawBufferPointer(start: $0, count: strlen($0)))
  }
  let program = String(decoding: words.first?.split(separator: UInt8(ascii: "/")).last ?? [], as: UTF8.self)
  switch try Invocation(Array(words.dropFirst()), program: program) {
  case .help: Terminal.write(Invocation.usage)
  case .version: Terminal.write("dragkit \(version)")
  case .run(let task, let options): try CommandApp.run(task, in: options)
  }
} catch {
  Terminal.fail(error)
}
