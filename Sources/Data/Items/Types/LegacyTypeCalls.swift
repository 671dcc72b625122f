// swift-format-ignore-file: AlwaysUseLowerCamelCase
// The calls of MobileCoreServices, with `String` for `CFString` and an array for `CFArray`.

/// The tag class of file name extensions.
public let kUTTagClassFilenameExtension = UTTagClass.filenameExtension.rawValue
/// The tag class of MIME types.
public let kUTTagClassMIMEType = UTTagClass.mimeType.rawValue

/// Stands in for `Unmanaged`, which cannot hold a string or an array, so that code which unwraps one compiles.
///
///     let tag = UTTypeCopyPreferredTagWithClass(kUTTypePNG, kUTTagClassMIMEType)?.takeRetainedValue()
public struct UnmanagedValue<Value: Sendable>: Sendable {
  fileprivate let value: Value

  /// Returns the value.
  public func takeRetainedValue() -> Value { value }

  /// Returns the value.
  public func takeUnretainedValue() -> Value { value }
}

/// Returns whether the first type is the second or descends from it.
public func UTTypeConformsTo(_ inUTI: String, _ inConformsToUTI: String) -> Bool {
  UTType(unchecked: inUTI).conforms(to: UTType(unchecked: inConformsToUTI))
}

/// Returns whether two identifiers name the same type.
public func UTTypeEqual(_ inUTI1: String, _ inUTI2: String) -> Bool {
  UTType(unchecked: inUTI1) == UTType(unchecked: inUTI2)
}

/// Returns whether a type is built in or was declared by this program.
public func UTTypeIsDeclared(_ inUTI: String) -> Bool { UTType(unchecked: inUTI).isDeclared }

/// Returns whether a type was made up for a tag that no declared type has.
public func UTTypeIsDynamic(_ inUTI: String) -> Bool { UTType(unchecked: inUTI).isDynamic }

/// Returns the identifier of the best type with a tag, which is a dynamic one if none is declared.
public func UTTypeCreatePreferredIdentifierForTag(
  _ inTagClass: String, _ inTag: String, _ inConformingToUTI: String?
) -> UnmanagedValue<String>? {
  UTTypeCreateAllIdentifiersForTag(inTagClass, inTag, inConformingToUTI)?.value.first.map(UnmanagedValue.init)
}

/// Returns the identifiers of the types with a tag, best first.
public func UTTypeCreateAllIdentifiersForTag(
  _ inTagClass: String, _ inTag: String, _ inConformingToUTI: String?
) -> UnmanagedValue<[String]>? {
  let supertype = inConformingToUTI.map(UTType.init(unchecked:))
  let types = UTType.types(tag: inTag, tagClass: UTTagClass(rawValue: inTagClass), conformingTo: supertype)
  return types.isEmpty ? nil : UnmanagedValue(value: types.map(\.identifier))
}

/// Returns a type's usual file extension or MIME type.
public func UTTypeCopyPreferredTagWithClass(_ inUTI: String, _ inTagClass: String) -> UnmanagedValue<String>?
{
  UTTypeCopyAllTagsWithClass(inUTI, inTagClass)?.value.first.map(UnmanagedValue.init)
}

/// Returns a type's file extensions or MIME types, the preferred one first.
public func UTTypeCopyAllTagsWithClass(_ inUTI: String, _ inTagClass: String) -> UnmanagedValue<[String]>? {
  UTType(unchecked: inUTI).tags[UTTagClass(rawValue: inTagClass)].map(UnmanagedValue.init)
}

/// Returns what the system's MIME database calls a type, in the user's language.
public func UTTypeCopyDescription(_ inUTI: String) -> UnmanagedValue<String>? {
  UTType(unchecked: inUTI).localizedDescription.map(UnmanagedValue.init)
}
