import DragKit

/// What the command line asks for. Its words are bytes, since a file's name need not be text.
enum Invocation {
  enum Task {
    /// `nil` stands for standard input.
    case drag([FilePath?], inputName: String?)
    case print(separator: UInt8)
    case save(into: FilePath, separator: UInt8)
    case inspect(asJSON: Bool)
  }

  case help
  case version
  case run(Task, exitsAfterOne: Bool)

  static let usage = """
    Usage: dragkit drag [--and-exit] [--name NAME] FILE...
           dragkit drop [--and-exit] [-0] [DIR]
           dragkit inspect [--and-exit] [--json]

    Drag and drop for the terminal.

      drag     Show files to drag, singly or together. The FILE - is standard input.
      drop     Print the paths, URLs or text that are dropped, or save them in DIR.
      inspect  Show a drag's MIME types, items, sizes and load times.

      -x, --and-exit   Exit after one complete transfer.
          --name NAME  Drag standard input as a file of this name.
      -0, --null       End each thing printed with NUL, not a newline.
          --json       Print each report as one line of JSON.
      -h, --help       Show this help.
          --version    Show the version.

    Exit status: 0 success, 1 a transfer failed or --and-exit saw none, 2 bad usage,
    3 a file or folder cannot be used, 4 no display.
    """

  private static let shortOptions = ["-x": "--and-exit", "-0": "--null", "-h": "--help"]
  private static let optionsByCommand: [String: Set<String>] = [
    "drag": ["--and-exit", "--name"], "drop": ["--and-exit", "--null"], "inspect": ["--and-exit", "--json"],
  ]

  init(_ words: [[UInt8]]) throws {
    let (given, operands) = try Self.split(words)
    if given["--help"] != nil {
      self = .help
    } else if given["--version"] != nil {
      self = .version
    } else {
      self = .run(try Self.task(operands, given), exitsAfterOne: given["--and-exit"] != nil)
    }
  }

  /// Sorts the words into options, with their values, and operands. All after `--` are operands.
  private static func split(_ words: [[UInt8]]) throws -> (options: [String: String], operands: [[UInt8]]) {
    var rest: ArraySlice<[UInt8]> = words[...]
    var options: [String: String] = [:]
    var operands: [[UInt8]] = []
    while !rest.isEmpty {
      let word = rest.removeFirst()
      let text = String(decoding: word, as: UTF8.self)
      if text == "--" {
        return (options, operands + rest)
      } else if text == "--name" {
        let value = rest.isEmpty ? [] : rest.removeFirst()
        options[text] = String(decoding: value, as: UTF8.self)
      } else if text.hasPrefix("--name=") {
        options["--name"] = String(text.dropFirst("--name=".count))
      } else if text.hasPrefix("--") {
        options[text] = ""
      } else if text.hasPrefix("-"), text != "-" {
        for letter in text.dropFirst() { options[shortOptions["-\(letter)"] ?? text] = "" }
      } else {
        operands.append(word)
      }
    }
    return (options, operands)
  }

  private static func task(_ operands: [[UInt8]], _ given: [String: String]) throws -> Task {
    let command = operands.first.map { String(decoding: $0, as: UTF8.self) }
    try check(given.keys.sorted(), of: command)
    let names = operands.dropFirst()
    let separator = UInt8(ascii: given["--null"] == nil ? "\n" : "\0")
    switch (command, names.count) {
    case ("drag", 1...): return try dragTask(names, inputName: given["--name"])
    case ("drop", 0): return .print(separator: separator)
    case ("drop", 1): return .save(into: try path(names[1]), separator: separator)
    case ("inspect", 0): return .inspect(asJSON: given["--json"] != nil)
    case ("drag", _): throw CommandError.usage("drag needs a file, or - for standard input")
    case ("drop", _): throw CommandError.usage("drop takes one folder at most")
    case ("inspect", _): throw CommandError.usage("inspect takes no files")
    case (let other?, _): throw CommandError.usage("there is no command '\(other)'")
    case (nil, _): throw CommandError.usage("say drag, drop or inspect")
    }
  }

  /// Throws for the first option that the command lacks or, if the command is unknown, that every one lacks.
  private static func check(_ options: [String], of command: String?) throws {
    var allowed = Set(optionsByCommand.values.joined())
    var subject = "there is"
    if let command, let own = optionsByCommand[command] {
      allowed = own
      subject = "\(command) has"
    }
    guard let unknown = options.first(where: { !allowed.contains($0) }) else { return }
    throw CommandError.usage("\(subject) no option '\(unknown)'")
  }

  private static func dragTask(_ names: ArraySlice<[UInt8]>, inputName: String?) throws -> Task {
    let files = try names.map { $0.elementsEqual("-".utf8) ? nil : try path($0) }
    let inputCount = files.count { $0 == nil }
    guard inputCount <= 1 else { throw CommandError.usage("standard input can be dragged only once") }
    guard inputName != "" else { throw CommandError.usage("--name needs a name") }
    guard inputName == nil || inputCount == 1 else {
      throw CommandError.usage("--name names standard input, so add -")
    }
    return .drag(files, inputName: inputName)
  }

  private static func path(_ word: [UInt8]) throws -> FilePath {
    guard let path = FilePath(argument: word) else {
      throw CommandError(.badFile, word.isEmpty ? "a file's name is empty" : "the current folder is gone")
    }
    return path
  }
}
