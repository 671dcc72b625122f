import DragKitSystem
import Foundation

/// What the user is looking at, in a form from which the app can show it again.
///
/// An item that carries one opens a new scene when it is dropped on the desktop.
///
///     let activity = NSUserActivity(activityType: "org.example.card")
///     activity.userInfo = ["card": card.id.uuidString]
///     provider.registerObject(activity, visibility: .all)
public final class NSUserActivity: NSObject, @unchecked Sendable {
  // It is Sendable as Foundation's is: whoever has handed one to a provider leaves it alone.
  private static let typeIdentifier = "com.apple.uikit.useractivity"

  /// The app's name for this kind of activity.
  public let activityType: String
  /// A name that the user would know it by.
  public var title: String?
  /// What the app needs to show it again. Only the values of a property list can travel.
  public var userInfo: [AnyHashable: Any]? = [:]
  /// The app's name for what is shown.
  public var targetContentIdentifier: String?

  /// Creates an activity.
  public init(activityType: String) { self.activityType = activityType }

  /// Adds to ``userInfo``, in place of any values that have the same keys.
  public func addUserInfoEntries(from otherDictionary: [AnyHashable: Any]) {
    userInfo = (userInfo ?? [:]).merging(otherDictionary) { $1 }
  }
}

extension NSUserActivity: NSItemProviderReading, NSItemProviderWriting {
  public static var readableTypeIdentifiersForItemProvider: [String] { [typeIdentifier] }
  public static var writableTypeIdentifiersForItemProvider: [String] { [typeIdentifier] }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> NSUserActivity
  {
    let fields = try PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]
    guard let fields, let type = fields["type"] as? String else { throw Failure("the activity has no type") }
    let activity = NSUserActivity(activityType: type)
    activity.title = fields["title"] as? String
    activity.userInfo = fields["info"] as? [String: Any]
    activity.targetContentIdentifier = fields["content"] as? String
    return activity
  }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    var fields: [String: Any] = ["type": activityType]
    fields["title"] = title
    fields["info"] = userInfo
    fields["content"] = targetContentIdentifier
    do {
      completionHandler(
        try PropertyListSerialization.data(fromPropertyList: fields, format: .binary, options: 0), nil)
    } catch {
      completionHandler(nil, Failure("the activity's userInfo is no property list"))
    }
    return nil
  }
}
