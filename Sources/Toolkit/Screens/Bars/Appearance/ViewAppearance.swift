import DragKitControls
import DragKitLists
import DragKitMetadata
import DragKitViews
import Foundation

/// What `appearance()` gives for a view that is no bar. A property that is set on it is set on each such view when that
/// first comes into a window, unless the view has a value of its own.
@dynamicMemberLookup @preconcurrency @MainActor
public final class ViewAppearance<View: UIView> {
  private let scope: AppearanceScope

  fileprivate init(inside containers: [AnyClass]) {
    scope = AppearanceScope(kind: View.self, containers: containers)
  }

  /// The value that has been set, or else that of a new view.
  public subscript<Value>(dynamicMember property: ReferenceWritableKeyPath<View, Value>) -> Value {
    get {
      let setting = AppearanceSetting.all.first { $0.property == property && $0.scope.isSame(as: scope) }
      return setting.flatMap { $0.value as? Value } ?? Self.makeSample()[keyPath: property]
    }
    set {
      // An app's own class may have no initializer that can be called from here.
      let isOurs = String(reflecting: View.self).wholeMatch(of: /DragKit\w+\.UI\w+/) != nil
      let usual = isOurs ? Self.makeSample()[keyPath: property] as? AnyHashable : nil
      let setting = AppearanceSetting(scope: scope, property: property, value: newValue) { view in
        guard let view = view as? View, !isOurs || view[keyPath: property] as? AnyHashable == usual else {
          return
        }
        guard let label = view as? UILabel else {
          view[keyPath: property] = newValue
          return
        }
        label.keepingStyles { view[keyPath: property] = newValue }
      }
      setting.add()
    }
  }

  private static func makeSample() -> View {
    // These two have no `init()`, as on iOS.
    let sample: AnyObject =
      if View.self == UICollectionView.self {
        UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
      } else if View.self == UIListContentView.self {
        UIListContentView(configuration: .cell())
      } else {
        UnrequiredInit.make(View.self)
      }
    return unsafeDowncast(sample, to: View.self)
  }
}

extension NSObjectProtocol where Self: UIView {
  /// Returns the proxy for all views of the class.
  @_disfavoredOverload @preconcurrency @MainActor
  public static func appearance() -> ViewAppearance<Self> { ViewAppearance(inside: []) }

  /// Returns the proxy for the views that are inside others of some classes, which are named from the inside out.
  @_disfavoredOverload @preconcurrency @MainActor
  public static func appearance(
    whenContainedInInstancesOf containerTypes: [any UIAppearanceContainer.Type]
  ) -> ViewAppearance<Self> { ViewAppearance(inside: containerTypes) }
}

@MainActor
private struct AppearanceSetting {
  /// Marks a view that has had its settings.
  private final class Dressed: Companion {}

  /// The narrowest come first, and of those the latest.
  private(set) static var all: [AppearanceSetting] = []

  let scope: AppearanceScope
  let property: AnyKeyPath
  let value: Any
  let apply: (UIView) -> Void

  func add() {
    let others = Self.all.filter { $0.property != property || !$0.scope.isSame(as: scope) }
    Self.all = ([self] + others).sorted { $0.scope.narrowness > $1.scope.narrowness }
    UIView.onEnteringWindow = Self.dress
  }

  private static func dress(_ view: UIView) {
    let settings = all.filter { $0.scope.includes(view, inside: view.next) }
    guard !settings.isEmpty, view.existingCompanion(Dressed.self) == nil else { return }
    _ = view.companion(Dressed.self)
    var done: Set<AnyKeyPath> = []
    for setting in settings where done.insert(setting.property).inserted { setting.apply(view) }
  }
}
