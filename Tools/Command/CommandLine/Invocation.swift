import DragKit
import DragKitSystem

/// What the command line asks for.
enum Invocation {
  enum Task {
    /// With a printer, the window also takes drops, and may keep them.
    case drag(EntrySource, ListStyle, printer: Printer?, keepsDrops: Bool)
    case shelf(EntrySource, ListStyle)
    case print(Printer)
    case save(into: FilePath, separator: UInt8)
    case inspect(asJSON: Bool)
  }

  /// What holds for the window of any task.
  struct WindowOptions {
    let exitsAfterOne: Bool
    let staysOnTop: Bool
    let floats: Bool
    let isVerbose: Bool
    let width: Double?
    let height: Double?

    init(_ arguments: Arguments) throws {
      exitsAfterOne = arguments.has(.andExit)
      staysOnTop = arguments.has(.onTop)
      floats = !arguments.has(.resizable)
      isVerbose = arguments.has(.verbose)
      width = try arguments.length(.width)
      height = try arguments.length(.height)
    }
  }

  case help
  case version
  case run(Task, WindowOptions)

  /// Reads the words that follow the program's name.
  @MainActor
  init(_ words: [[UInt8]], program: String) throws {
    let arguments = Arguments(words)
    if arguments.has(.help) {
      self = .help
    } else if arguments.has(.version) {
      self = .version
    } else {
      self = .run(try TaskReader(arguments, program: program).task(), try WindowOptions(arguments))
    }
  }
}

extension Invocation {
  static let usage = """
    Usage: dragkit [drag] [OPTION...] FILE...
           dragkit shelf [OPTION...] [FILE...]
           dragkit drop [OPTION...] [DIR]
           dragkit inspect [OPTION...]

    Drag and drop for the terminal. It takes the options of dragon and ripdrag.

      drag     Show files or links to drag, singly or together. The FILE - is standard input.
      shelf    Keep whatever is dropped or pasted, to drag it on. Adds to the shelf that is open.
      drop     Print the paths, URLs or text that are dropped, or save them in DIR.
      inspect  Show a drag's MIME types, items, sizes and load times.

    For drag and shelf:
      -a, --all                 Drag all the files, from any row.
      -A, --all-compact         Show only a count, which drags all the files.
      -I, --stdin               Read paths from standard input, each ended by a newline or NUL.
          --name NAME           Drag standard input as a file of this name.
          --remove-dragged      Take each dragged item off the list, unless it would be lost.
      -F, --full-path           Show each file's whole path.
      -f, --name-only           Show only each file's name, even if another has the same.
      -i, --icon-only           Show no names.
      -s, --icon-size SIZE      Show icons and thumbnails this large.
      -d, --disable-thumbnails  Show icons in place of thumbnails.
      -n, --no-click            Do not open a file on a double click.

    For drag:
      -t, --target              Take drops, and print them.
      -k, --keep                With --target, keep what is dropped, to drag it on.
      -p, --print-path          With --target, print paths even under dragon's name.

    For drop, --target and --stdin:
      -0, --null                End each thing printed, or read, with NUL.

    For inspect:
          --json                Print each report as one line of JSON.

    For all:
      -x, --and-exit            Exit after one complete transfer.
      -W, --content-width SIZE  Open the window this wide.
      -H, --content-height SIZE Open the window this high.
      -r, --resizable           Open an ordinary window, which a tiling desktop tiles.
      -T, --on-top              Stay above other windows, on X11.
      -v, --verbose             Log each offer and transfer on standard error.
      -h, --help                Show this help.
      -V, --version             Show the version.

    Exit status: 0 success, 1 a transfer failed or --and-exit saw none, 2 bad usage,
    3 a file or folder cannot be used, 4 no display.
    """
}
