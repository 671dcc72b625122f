import DragKitSystem
import DragKitViews

/// Lays the portal's colour scheme over GTK's own setting, and takes it off again when the portal has none.
///
/// Going through GTK's setting darkens the title bar too. It is only for an app whose windows are ours.
@MainActor
final class DarkPreference {
  static let setting = "gtk-application-prefer-dark-theme"

  private let settings: GTKSettings
  /// What the user had chosen, while the portal's choice stands in its place.
  private var displaced: Bool?
  private var changes: SignalHandler?
  private var portal: ColorSchemePortal?

  init(in settings: GTKSettings) {
    self.settings = settings
    changes = settings.observe(Self.setting) { [weak self] in self?.displaced = nil }
    portal = ColorSchemePortal { [weak self] in self?.follow($0) }
  }

  private func follow(_ scheme: UIUserInterfaceStyle) {
    let present = settings.flag(Self.setting)
    let own = displaced ?? present
    let wanted = scheme == .unspecified ? own : scheme == .dark
    guard wanted != present else { return }
    settings.set(Self.setting, to: wanted)
    displaced = own
  }
}
