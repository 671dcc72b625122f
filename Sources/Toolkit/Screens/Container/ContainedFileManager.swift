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

    let (base, plain, own) = (
      MethodTable(of: FileManager.self), MethodTable(of: Plain.self), MethodTable(of: self)
    )
    let overridden = base.slots.indices.filter {
      plain.slots[$0] == base.slots[$0] && own.slots[$0] != base.slots[$0]
    }
    // With any other layout nothing is written, which `AppContainer` notices.
    guard overridden.count == 1 else { return }
    base.slots[overridden[0]] = own.slots[overridden[0]]
  }
}

/// The part of a class's metadata that has a pointer for each open method, at the same place in all its subclasses.
private struct MethodTable {
  /// The start of `TargetClassMetadata`, in Swift's ABI.
  private typealias Header = (
    kind: UInt, superclass: UInt, aboutInstances: (UInt32, UInt32, UInt32, UInt32), size: UInt32,
    addressPoint: UInt32, description: UInt, destroyer: UInt
  )

  let slots: UnsafeMutableBufferPointer<UInt>

  init(of aClass: AnyClass) {
    let header = unsafeBitCast(aClass, to: UnsafeMutablePointer<Header>.self)
    let byteCount = max(
      Int(header.pointee.size) - Int(header.pointee.addressPoint) - MemoryLayout<Header>.size, 0)
    slots = UnsafeMutableRawBufferPointer(start: header + 1, count: byteCount).assumingMemoryBound(
      to: UInt.self)
  }
}
