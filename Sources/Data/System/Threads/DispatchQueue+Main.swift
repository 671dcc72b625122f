import Foundation

extension DispatchQueue {
  private static let mainMark: DispatchSpecificKey<Void> = {
    let key = DispatchSpecificKey<Void>()
    main.setSpecific(key: key, value: ())
    return key
  }()

  /// Whether this is the main thread or the main queue, which under `swift test` has a thread of its own.
  package static var isMain: Bool { Thread.isMainThread || getSpecific(key: mainMark) != nil }
}
