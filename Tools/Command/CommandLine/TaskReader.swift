import DragKit
import DragKitSystem

/// Works out the task that some arguments ask for.
@MainActor
struct TaskReader {
  private enum Subcommand: String {
    case drag, shelf, drop, inspect

    private static let windowOptions: [Option] = [.andExit, .onTop, .resizable, .verbose, .width, .height]

    func takes(_ option: Option) -> Bool {
      switch self {
      case .drag: option != .json
      case .shelf: ![.json, .target, .keep, .printPath].contains(option)
      case .drop: option == .null || Self.windowOptions.contains(option)
      case .inspect: option == .json || Self.windowOptions.contains(option)
      }
    }
  }

  private let arguments: Arguments
  /// Where the two programs differ, the name that we were linked under says which is meant.
  private let isDragon: Bool
  private let isRipdrag: Bool
  private let subcommand: Subcommand?
  private let operands: ArraySlice<[UInt8]>

  init(_ arguments: Arguments, program: String) {
    self.arguments = arguments
    isDragon = program.hasPrefix("dragon")
    isRipdrag = program.hasPrefix("ripdrag")
    // Those two have no subcommands, so there `drop` is a file.
    let first = isDragon || isRipdrag ? nil : arguments.operands.first
    subcommand = first.flatMap { Subcommand(rawValue: String(decoding: $0, as: UTF8.self)) }
    operands = arguments.operands.dropFirst(subcommand == nil ? 0 : 1)
  }

  func task() throws -> Invocation.Task {
    try checkOptions()
    switch (subcommand, operands.first) {
    case (.drag, _), (nil, _): return try dragTask()
    case (.shelf, _): return .shelf(try source(), try style())
    case (.drop, nil): return .print(Printer(separator: separator, printsURIs: false))
    case (.drop, let folder?) where operands.count == 1:
      return .save(into: try FilePath(operand: folder), separator: separator)
    case (.drop, _): throw CommandError.usage("drop takes one folder at most")
    case (.inspect, nil): return .inspect(asJSON: arguments.has(.json))
    case (.inspect, _): throw CommandError.usage("inspect takes no files")
    }
  }

  private var separator: UInt8 { UInt8(ascii: arguments.has(.null) ? "\0" : "\n") }

  private func checkOptions() throws {
    let command = subcommand ?? .drag
    let misplaced = Option.allCases.first { arguments.has($0) && !command.takes($0) }
    if let word = arguments.unknown ?? misplaced.map({ "--\($0.rawValue)" }) {
      let mistake = "\(subcommand.map { "\($0) has" } ?? "there is") no option '\(word)'"
      // dragon only says so, and its users' configurations may have such words in them.
      guard isDragon else { throw CommandError.usage(mistake) }
      Terminal.complain(Failure(mistake))
    }
    let hasRecords = command == .drop || arguments.has(.target) || arguments.has(.stdin)
    guard hasRecords || !arguments.has(.null) else {
      throw CommandError.usage("--null needs --stdin or --target")
    }
  }

  private func dragTask() throws -> Invocation.Task {
    let source = try source()
    guard arguments.has(.target) else {
      try requireSomething(in: source)
      return .drag(source, try style(), printer: nil, keepsDrops: false)
    }
    let printer = Printer(separator: separator, printsURIs: isDragon && !arguments.has(.printPath))
    guard !source.isEmpty || arguments.has(.keep) else { return .print(printer) }
    return .drag(source, try style(), printer: printer, keepsDrops: arguments.has(.keep))
  }

  private func requireSomething(in source: EntrySource) throws {
    if subcommand == nil, !isDragon, !isRipdrag, let first = source.words.first,
      first != EntrySource.standardInput,
      case .file(let path) = try DragContent(argument: first), !path.exists
    {
      throw CommandError.usage(
        "there is no command '\(String(decoding: first, as: UTF8.self))', and no such file")
    }
    guard source.isEmpty else { return }
    guard subcommand != nil else { throw CommandError.usage("name a file, or say shelf, drop or inspect") }
    guard operands.isEmpty else { throw CommandError(.badFile, "a file's name is empty") }
    throw CommandError.usage("drag needs a file, or - for standard input")
  }

  private func source() throws -> EntrySource {
    let words = operands.filter { !$0.isEmpty }
    let name = arguments.options[.name]
    let contentsCount = words.count { $0 == EntrySource.standardInput }
    guard contentsCount + (arguments.has(.stdin) ? 1 : 0) <= 1 else {
      throw CommandError.usage("standard input can be dragged only once")
    }
    guard name != "" else { throw CommandError.usage("--name needs a name") }
    guard name == nil || contentsCount == 1 else {
      throw CommandError.usage("--name names standard input, so add -")
    }
    let paths = arguments.has(.stdin) ? PathReader(separator: arguments.has(.null) ? 0 : nil) : nil
    return EntrySource(words: words, inputName: name, pathReader: paths)
  }

  private func style() throws -> ListStyle {
    var style = ListStyle()
    // ripdrag's `--all` adds a row that drags them all, which there always is.
    style.dragsAll = arguments.has(.all) && !isRipdrag
    style.isCompact = arguments.has(.allCompact)
    style.showsNames = !arguments.has(.iconOnly)
    if arguments.has(.nameOnly) { style.naming = .nameOnly }
    if arguments.has(.fullPath) { style.naming = .fullPath }
    style.showsThumbnails = !arguments.has(.noThumbnails)
    style.opensOnDoubleClick = !arguments.has(.noClick)
    style.removesDragged = arguments.has(.removeDragged)
    style.chosenIconSide = try arguments.length(.iconSize)
    return style
  }
}
