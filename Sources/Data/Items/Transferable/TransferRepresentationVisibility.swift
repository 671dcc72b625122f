/// Who may see a representation of a ``Transferable`` value.
public struct TransferRepresentationVisibility: Sendable, Equatable {
  /// Every program.
  public static let all = Self(level: .all)
  /// This process alone, since Linux has no developer teams.
  public static let team = Self(level: .team)
  /// This process alone.
  public static let ownProcess = Self(level: .ownProcess)

  let level: NSItemProviderRepresentationVisibility
}

extension NSItemProviderRepresentationVisibility {
  /// Returns whether all who are within `audience` may see a representation of this visibility.
  func reaches(_ audience: TransferRepresentationVisibility) -> Bool { rawValue <= audience.level.rawValue }
}
