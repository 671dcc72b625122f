import DragKit
import DragKitSystem

/// What a subcommand does with the things that are dropped.
@MainActor
protocol DropHandler: Sendable {
  /// The subcommand's name.
  var name: String { get }
  /// What the window says of a drop's fate.
  var advice: String { get }
  /// Whether an item that it has dealt with is saved or printed, so that its source may forget it.
  var keepsItems: Bool { get }

  /// Deals with one drop's items, telling `meter` how far it is. Each failure goes to `meter` too.
  func handle(_ providers: [NSItemProvider], meter: DropMeter) async
}

/// The window of `dragkit drop` and `dragkit inspect`. It takes any drop or paste.
final class DropZone: UIViewController, UIDropInteractionDelegate {
  private let handler: any DropHandler
  private let onTransfer: (_ succeeded: Bool) -> Void
  private let outline = CAShapeLayer()
  private let heading = UILabel()
  private let status = UILabel()
  private let bar = UIProgressView(progressViewStyle: .default)
  private lazy var cancel = UIButton(
    primaryAction: UIAction(title: "Cancel") { [weak self] _ in
      for task in self?.running.values.map(\.self) ?? [] { task.cancel() }
    })
  private var running: [ObjectIdentifier: Task<Void, Never>] = [:] {
    didSet { for part in [bar, cancel] { part.isHidden = running.isEmpty } }
  }

  init(for handler: any DropHandler, onTransfer: @escaping (_ succeeded: Bool) -> Void) {
    self.handler = handler
    self.onTransfer = onTransfer
    super.init(nibName: nil, bundle: nil)
    title = "dragkit \(handler.name)"
    initialBounds.size = CGSize(width: DesktopFont.scaled(320), height: DesktopFont.scaled(220))
  }

  required init?(coder: NSCoder) { nil }

  /// Whether a drop is still being dealt with.
  var isBusy: Bool { !running.isEmpty }

  override func viewDidLoad() {
    heading.text = "Drop here"
    heading.font = .scalingSystemFont(ofSize: 19, weight: .semibold)
    heading.textAlignment = .center
    status.text = handler.advice
    status.font = .scalingSystemFont(ofSize: 13)
    status.textColor = .secondaryLabel
    status.textAlignment = .center
    status.numberOfLines = 3
    status.lineBreakMode = .byTruncatingMiddle
    outline.lineWidth = 2
    outline.lineDashPattern = [7, 7]
    running = [:]
    highlight(false)
    view.layer.addSublayer(outline)
    [heading, status, bar, cancel].forEach(view.addSubview)
    view.addInteraction(UIDropInteraction(delegate: self))
  }

  override func viewDidLayoutSubviews() {
    let width = max(0, view.bounds.width - 56)
    let middle = view.bounds.midY
    let scaled = DesktopFont.scaled
    outline.path = UIBezierPath(roundedRect: view.bounds.insetBy(dx: 12, dy: 12), cornerRadius: 14).cgPath
    heading.frame = CGRect(x: 28, y: middle - scaled(50), width: width, height: scaled(28))
    status.frame = CGRect(x: 28, y: middle - scaled(20), width: width, height: scaled(56))
    bar.frame = CGRect(x: 28, y: middle + scaled(42), width: width, height: 4)
    cancel.frame = CGRect(
      x: view.bounds.midX - scaled(45), y: middle + scaled(54), width: scaled(90), height: scaled(30))
  }

  func dropInteraction(_: UIDropInteraction, sessionDidUpdate _: any UIDropSession) -> UIDropProposal {
    highlight(true)
    return UIDropProposal(operation: .copy)
  }

  func dropInteraction(_: UIDropInteraction, sessionDidExit _: any UIDropSession) { highlight(false) }

  func dropInteraction(_: UIDropInteraction, performDrop session: any UIDropSession) {
    highlight(false)
    session.progressIndicatorStyle = .none
    let providers = session.items.map(\.itemProvider)
    let meter = DropMeter { [weak self] name, fraction in
      self?.status.text = name.withoutControlCharacters
      self?.bar.progress = Float(fraction)
    }
    bar.progress = 0
    running[ObjectIdentifier(meter)] = Task {
      await handler.handle(providers, meter: meter)
      meter.finish()
      if handler.keepsItems { session.transaction.vouch(meter.receipt) }
      running[ObjectIdentifier(meter)] = nil
      status.text =
        meter.firstFailure?.withoutControlCharacters
        ?? "Took \(providers.count == 1 ? "1 item" : "\(providers.count) items")."
      onTransfer(meter.firstFailure == nil)
    }
  }

  private func highlight(_ isOn: Bool) {
    outline.strokeColor = (isOn ? view.tintColor : .systemGray3).cgColor
    outline.fillColor = isOn ? view.tintColor.withAlphaComponent(0.1).cgColor : nil
  }
}
