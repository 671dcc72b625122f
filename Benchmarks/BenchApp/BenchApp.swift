import DragKit
import DragKitBenchKit

/// DragKit's side of the benchmark. It prints what the C and Qt programs do.
///
///     BenchApp TITLE source BYTES [ITEMS] | file PATH | target | copy | place | photo | grid | subclasses | both
///                  | list ROWS | widgets ROWS | text PATH | picture PATH | constraints
///                  | strings | draggable KIND ITEMS | destination KIND | within KIND ITEMS
///                  | copier KIND ITEMS | paster KIND
@main final class BenchApp: UIResponder, UIApplicationDelegate {
  private let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 400, height: 400))
  private var delegates: [AnyObject] = []

  func application(_: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?)
    -> Bool
  {
    bench_start_meter()
    bench_watch_frames()
    let role = CommandLine.arguments[2]
    let values = CommandLine.arguments.dropFirst(3)
    let numbers = values.compactMap(Int.init)
    guard role != "widgets" else {
      showWidgetList(of: numbers[0], titled: CommandLine.arguments[1])
      return true
    }
    let controller =
      switch role {
      case "list": Rows(count: numbers[0])
      case "text": Note(path: values[3])
      case "picture": GrowingPicture(path: values[3])
      case "constraints": ConstrainedGrid()
      default: UIViewController()
      }
    controller.title = CommandLine.arguments[1]
    window.rootViewController = controller
    window.makeKeyAndVisible()

    let view: UIView = controller.view
    switch role {
    case "list", "text", "picture", "constraints": break
    case "source": offer(Source(bytes: numbers[0], itemCount: numbers.count > 1 ? numbers[1] : 1), from: view)
    case "file": offer(Source(file: URL(fileURLWithPath: values[3])), from: view)
    case "draggable": numberedTypes[values[3]]?.offer(count: numbers[0], from: addSourceLabel(to: view))
    case "destination": numberedTypes[values[3]]?.take(on: view)
    case "copier": numberedTypes[values[3]]?.copy(count: numbers[0], from: view)
    case "paster": numberedTypes[values[3]]?.paste(on: view)
    case "within":
      numberedTypes[values[3]]?.offer(count: numbers[0], from: addSourceLabel(to: view))
      numberedTypes[values[3]]?.take(on: view)
    case "grid": addGrid(of: { UIView(frame: $0) }, to: view)
    case "subclasses": addGrid(of: { Tile(frame: $0) }, to: view)
    case "both":
      offer(Source(bytes: 1024, itemCount: 1), from: view)
      take(.target, on: view)
    default: take(Target.Kind(rawValue: role) ?? .target, on: view)
    }
    return true
  }

  private func offer(_ source: Source, from view: UIView) {
    addSourceLabel(to: view).addInteraction(UIDragInteraction(delegate: source))
    delegates.append(source)
  }

  private func addSourceLabel(to view: UIView) -> UILabel {
    let label = addLabel("Source", to: view)
    label.frame = CGRect(x: 140, y: 80, width: 120, height: 40)
    label.isUserInteractionEnabled = true
    return label
  }

  private func take(_ kind: Target.Kind, on view: UIView) {
    let target = Target(kind)
    addLabel("Target", to: view).frame = view.bounds
    view.addInteraction(UIDropInteraction(delegate: target))
    delegates.append(target)
  }

  /// Ten thousand siblings, each a destination of its own.
  private func addGrid(of makeCell: (CGRect) -> UIView, to view: UIView) {
    let target = Target(.target)
    for index in 0..<10_000 {
      let cell = makeCell(CGRect(x: index % 100 * 4, y: index / 100 * 4, width: 4, height: 4))
      cell.backgroundColor = UIColor(white: CGFloat(index % 7) / 7, alpha: 1)
      cell.addInteraction(UIDropInteraction(delegate: target))
      view.addSubview(cell)
    }
    delegates.append(target)
  }

  private func addLabel(_ text: String, to view: UIView) -> UILabel {
    let label = UILabel()
    label.text = text
    label.textAlignment = .center
    view.addSubview(label)
    return label
  }
}

/// A subclass may override the hit test, so each instance has to be asked.
private final class Tile: UIView {}
