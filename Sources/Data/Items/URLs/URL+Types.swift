import Foundation

extension URL {
  /// Returns the URL with a further component, which gains the type's extension unless it has one that suits.
  public func appendingPathComponent(_ partialName: String, conformingTo contentType: UTType) -> URL {
    guard !partialName.isEmpty else { return self }
    return appendingPathComponent(partialName, isDirectory: false).appendingPathExtension(for: contentType)
  }

  /// Adds a component, which gains the type's extension unless it has one that suits.
  public mutating func appendPathComponent(_ partialName: String, conformingTo contentType: UTType) {
    self = appendingPathComponent(partialName, conformingTo: contentType)
  }

  /// Returns the URL with the type's extension added, unless it has one that suits.
  public func appendingPathExtension(for contentType: UTType) -> URL {
    guard !["", "/"].contains(lastPathComponent) else { return self }
    let name = [lastPathComponent, missingExtension(for: contentType)].compactMap(\.self).joined(
      separator: ".")
    let isDirectory = contentType.conforms(to: .directory)
    return deletingLastPathComponent().appendingPathComponent(name, isDirectory: isDirectory)
  }

  /// Adds the type's extension, unless the URL has one that suits.
  public mutating func appendPathExtension(for contentType: UTType) {
    self = appendingPathExtension(for: contentType)
  }

  private func missingExtension(for type: UTType) -> String? {
    // The system's database gives untyped bytes an extension, which says nothing.
    guard type != .data else { return nil }
    let named = UTType.types(tag: pathExtension, tagClass: .filenameExtension, conformingTo: nil)
    return named.contains { $0.conforms(to: type) } ? nil : type.preferredFilenameExtension
  }
}
