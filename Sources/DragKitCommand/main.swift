import DragKit

do {
  let words = (1..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0] }.map {
    Array(UnsafeRawBufferPointer(start: $0, count: strlen($0)))
  }
  switch try Invocation(words) {
  case .help: Terminal.write(Invocation.usage)
  case .version: Terminal.write("dragkit \(version)")
  case .run(let task, let exitsAfterOne): try CommandApp.run(task, exitsAfterOne: exitsAfterOne)
  }
} catch {
  Terminal.fail(error)
}
