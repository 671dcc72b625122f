import DragKitViews

/// A mark or a control at the trailing edge of a list cell.
public struct UICellAccessory {
  /// Is called in place of an accessory's usual action.
  public typealias ActionHandler = () -> Void

  /// When an accessory shows.
  public enum DisplayedState: Hashable, Sendable {
    case always, whenEditing, whenNotEditing
  }

  /// How a mark looks.
  public struct MarkOptions {
    /// Whether it is left out.
    public var isHidden: Bool
    /// Its colour, in place of the usual one.
    public var tintColor: UIColor?

    /// Creates options.
    public init(isHidden: Bool? = nil, tintColor: UIColor? = nil) {
      self.isHidden = isHidden ?? false
      self.tintColor = tintColor
    }
  }

  /// How a reorder handle looks.
  public typealias ReorderOptions = MarkOptions
  /// How a disclosure indicator looks.
  public typealias DisclosureIndicatorOptions = MarkOptions
  /// How a checkmark looks.
  public typealias CheckmarkOptions = MarkOptions

  /// How an outline's arrow looks and acts.
  public struct OutlineDisclosureOptions {
    /// What opens and closes the item.
    public enum Style: Hashable, Sendable {
      /// As `header` for a first item that is its section's header, and otherwise as `cell`.
      case automatic
      /// The whole row, which cannot be selected.
      case header
      /// The arrow alone.
      case cell
    }

    /// What opens and closes the item.
    public var style: Style
    /// Whether the arrow is left out.
    public var isHidden: Bool
    /// Its colour, in place of the tint colour.
    public var tintColor: UIColor?

    /// Creates options.
    public init(style: Style? = nil, isHidden: Bool? = nil, tintColor: UIColor? = nil) {
      self.style = style ?? .automatic
      self.isHidden = isHidden ?? false
      self.tintColor = tintColor
    }
  }

  let mark: AccessoryView.Mark
  let displayed: DisplayedState
  let look: MarkOptions
  var disclosureStyle: OutlineDisclosureOptions.Style?
  var action: ActionHandler?

  /// Returns a handle that shows that the row can be dragged to another place.
  public static func reorder(
    displayed: DisplayedState = .whenEditing, options: ReorderOptions = ReorderOptions()
  ) -> UICellAccessory {
    UICellAccessory(mark: .handle, displayed: displayed, look: options)
  }

  /// Returns an arrow that opens and closes an outline's item.
  public static func outlineDisclosure(
    displayed: DisplayedState = .always, options: OutlineDisclosureOptions = OutlineDisclosureOptions(),
    actionHandler: ActionHandler? = nil
  ) -> UICellAccessory {
    let look = MarkOptions(isHidden: options.isHidden, tintColor: options.tintColor)
    return UICellAccessory(
      mark: .closed, displayed: displayed, look: look, disclosureStyle: options.style, action: actionHandler)
  }

  /// Returns an arrow that shows that the row leads to more.
  public static func disclosureIndicator(
    displayed: DisplayedState = .always, options: DisclosureIndicatorOptions = DisclosureIndicatorOptions()
  ) -> UICellAccessory {
    UICellAccessory(mark: .onward, displayed: displayed, look: options)
  }

  /// Returns a tick.
  public static func checkmark(
    displayed: DisplayedState = .always, options: CheckmarkOptions = CheckmarkOptions()
  ) -> UICellAccessory {
    UICellAccessory(mark: .tick, displayed: displayed, look: options)
  }

  func isShown(whileEditing isEditing: Bool) -> Bool {
    !look.isHidden && displayed != (isEditing ? .whenNotEditing : .whenEditing)
  }
}
