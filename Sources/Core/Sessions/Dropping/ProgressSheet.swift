import DragKitItems
import DragKitSystem
import DragKitViews
import Foundation

/// The progress of a slow drop, with a Cancel button, at the foot of its window.
///
/// It is not modal: the window stays usable, and each slow drop has a sheet of its own.
final class ProgressSheet: UIView, PointerCapturing {
  /// A sheet that appears only if its drop turns out to be slow.
  @MainActor final class Pending {
    private static let delay: TimeInterval = 0.5

    private var timer: Timeout?
    private var sheet: ProgressSheet?

    var isShown: Bool { sheet != nil }

    init(for session: DestinationSession, in window: UIWindow) { watch(session, in: window) }

    private func watch(_ session: DestinationSession, in window: UIWindow) {
      timer = session.machine.platform?.clock.schedule(after: Self.delay) { [weak self, weak window] in
        guard session.progressIndicatorStyle == .default, session.machine.platform?.showsSlowDrops == true,
          let window
        else { return }
        // A task from `performDrop` may have yet to start its load.
        guard session.transfer.hasRunningLoads else {
          self?.watch(session, in: window)
          return
        }
        self?.sheet = ProgressSheet(for: session, over: window)
      }
    }

    func dismiss() {
      timer.take()?.cancel()
      sheet.take()?.dismiss()
    }
  }

  private static var size: CGSize { CGSize(width: DesktopFont.scaled(360), height: DesktopFont.scaled(64)) }
  private static let margin: CGFloat = 16

  /// The window that was opened for the sheet alone, if any.
  private let ownWindow: UIWindow?

  private init(for session: DestinationSession, over destination: UIWindow) {
    let room = CGSize(width: Self.size.width + 2 * Self.margin, height: Self.size.height + Self.margin * 1.5)
    ownWindow = destination.host?.openWindowForSheet(size: room)
    let window = ownWindow ?? destination
    let width = min(Self.size.width, window.bounds.width - 2 * Self.margin)
    let top = window.subviews.filter { $0 is ProgressSheet }.map(\.frame.minY).min() ?? window.bounds.maxY
    super.init(
      frame: CGRect(
        x: ((window.bounds.width - width) / 2).rounded(), y: top - Self.margin - Self.size.height,
        width: width,
        height: Self.size.height))
    autoresizingMask = [.flexibleTopMargin, .flexibleLeftMargin, .flexibleRightMargin]
    backgroundColor = .tertiarySystemBackground
    layer.cornerRadius = 12
    layer.borderWidth = 1
    layer.borderColor = UIColor.separator.cgColor
    layer.shadowOpacity = 0.2
    layer.shadowRadius = 9
    layer.shadowOffset = CGSize(width: 0, height: 4)
    addContents(for: session)
    alpha = 0
    window.addSubview(self)
    UIView.animate(withDuration: 0.2) { alpha = 1 }
  }

  required init?(coder: NSCoder) { nil }

  private func addContents(for session: DestinationSession) {
    let progress = session.progress
    let cancel = SheetButton(translated("Cancel"), action: progress.cancel)
    cancel.frame = CGRect(
      x: bounds.width - cancel.frame.width - 4, y: 0, width: cancel.frame.width, height: bounds.height)

    let scaled = DesktopFont.scaled
    let name = session.providers.count == 1 ? session.providers[0].suggestedName : nil
    let items = name.map { translated("“{name}”", ["name": $0]) } ?? Messages.items(session.providers.count)
    let label = CaptionView(
      translated("Receiving {items}", ["items": items]),
      font: .scalingSystemFont(ofSize: 14, weight: .medium), truncation: .byTruncatingMiddle)
    label.frame = CGRect(
      x: Self.margin, y: scaled(12), width: cancel.frame.minX - Self.margin - 4, height: scaled(22))

    let bar = UIProgressView(
      frame: CGRect(x: Self.margin, y: scaled(42), width: label.frame.width, height: 4))
    bar.observedProgress = progress
    [label, bar, cancel].forEach(addSubview)
  }

  private func dismiss() {
    isUserInteractionEnabled = false
    UIView.animate(withDuration: 0.2) {
      alpha = 0
    } completion: { _ in
      self.removeFromSuperview()
      self.ownWindow?.isHidden = true
    }
  }
}
