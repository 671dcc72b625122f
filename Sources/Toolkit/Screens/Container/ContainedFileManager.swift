import DragKitMetadata
import Foundation

/// A file manager that finds the folders of the app's container. The Xcode tool puts it under an app's own subclasses.
///
/// Foundation's own reads the XDG variables, which GTK and child processes must go on seeing, and has no library folder.
open class _ContainedFileManager: FileManager, @unchecked Sendable {
  /// Foundation's other calls that find a standard folder all ask this one.
  open override func urls(for directory: SearchPathDirectory, in domainMask: SearchPathDomainMask) -> [URL] {
    guard domainMask.contains(.userDomainMask), let folder = AppContainer.current?.folder(for: directory)
    else { return [] }
    return [folder]
  }

  /// Gives `FileManager` itself the override, which uses no state of this class, so that every manager has it.
  ///
  /// An extension would miss Foundation's own calls, and would make an app's `extension FileManager: Storing` ambiguous.
  static func replaceFoundationsMethod() {
    final class Plain: FileManager, @unchecked Sendable {}

    let base = MethodTable(of: FileManager.self)
    let overridden = base.slots(overriddenBy: self, andNotBy: Plain.self)
    // With any other layout nothing is written, which `AppContainer` notices.
    guard overridden.count == 1 else { return }
    base.slots[overridden[0]] = MethodTable(of: self).slots[overridden[0]]
  }
}
