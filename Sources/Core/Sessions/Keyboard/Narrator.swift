import DragKitItems
import DragKitViews

/// Tells a screen reader what happens to one session's items.
@MainActor
struct Narrator {
  private let session: SourceSession
  private let sourceName: String
  private weak var source: UIView?
  private weak var window: UIWindow?

  init(of session: SourceSession, from view: UIView) {
    self.session = session
    source = view
    window = view.window
    let places = view.places(in: \.accessibilityDragSourceDescriptors) ?? []
    let chosenPlace = session.machine.platform?.keyboard.chosenPlace(among: places, in: view)
    let shownName = chosenPlace?.name ?? view.focusedPart.spokenName
    sourceName = shownName ?? session.items.first?.itemProvider.suggestedName ?? Messages.items(1)
  }

  func say(_ kind: DragAnnouncement.Kind, over target: UIView? = nil) {
    say(announcement(kind, over: target))
  }

  /// Describes the drag as it is now, for saying later.
  func announcement(_ kind: DragAnnouncement.Kind, over target: UIView?) -> DragAnnouncement {
    var announcement = DragAnnouncement(kind, of: sourceName, count: session.items.count)
    guard let target else { return announcement }
    announcement.targetName = target.spokenNameOrRole
    target.rowNavigator?.describeDrop(in: &announcement)
    let places = target.places(in: \.accessibilityDropPointDescriptors) ?? []
    let place = places.first { target.convert($0.point, to: nil) == session.position?.point }
    announcement.targetName = place?.name ?? announcement.targetName
    return announcement
  }

  func say(_ announcement: DragAnnouncement) {
    let asked = source?.window == nil ? window?.rootViewController?.viewIfLoaded ?? window : source
    guard let text = asked?.accessibilityText(for: announcement) else { return }
    session.machine.platform?.announce(text, orElseFrom: window)
  }
}
