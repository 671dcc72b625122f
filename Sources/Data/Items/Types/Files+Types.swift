import DragKitSystem
import Foundation

extension FileName {
  /// Creates a name for a file of `type`, adding an extension unless the suggestion has one that suits.
  package init(_ suggestion: String?, type: UTType) {
    self.init(suggestion ?? (type.conforms(to: .image) ? "Image" : "Untitled"))
    guard let usual = type.tags[.filenameExtension], let preferred = usual.first,
      type != .data, !usual.contains(filenameExtension.lowercased())
    else { return }
    let named = UTType(filenameExtension: filenameExtension)
    if named?.conforms(to: type.conforms(to: .plainText) ? .text : type) == true { return }
    // "photo.jpg" as PNG becomes "photo.png". Any other ending may be a word, as in "Notes on node.js".
    let isConvertedImage = type.conforms(to: .image) && named?.conforms(to: .image) == true
    self.init("\(isConvertedImage ? stem : text).\(preferred)")
  }

  /// Names the copy of a file: after the original, unless another name was suggested.
  package init(_ suggestion: String?, forCopyOf original: String, type: UTType) {
    let original = FileName(original)
    guard let suggestion, FileName(suggestion) != original else {
      self = original
      return
    }
    let named =
      type.preferredFilenameExtension == nil ? UTType(filenameExtension: original.filenameExtension) : nil
    self.init(suggestion, type: type.conforms(to: .directory) ? type : named ?? type)
  }
}

extension FilePath {
  /// What the file looks like inside, if its name does not say.
  package var sniffedType: UTType? { sniffedType(despite: Naming(self)) }

  /// The type that the file's extension names.
  var namedType: UTType? {
    let naming = Naming(self)
    return typeAmongNamesakes(naming) ?? naming.type
  }

  /// The best that is known of the file or folder, from its name and its contents.
  var contentType: UTType {
    let naming = Naming(self)
    return sniffedType(despite: naming) ?? (isFolder ? .folder : naming.type ?? .data)
  }

  /// What a file's name says of it.
  private struct Naming {
    let filenameExtension: String
    let type: UTType?

    init(_ path: FilePath) {
      filenameExtension = path.filenameExtension
      type = UTType(filenameExtension: filenameExtension)
    }
  }

  private func sniffedType(despite naming: Naming) -> UTType? {
    naming.type?.preferredMIMEType == nil ? typeOfContents : typeAmongNamesakes(naming)
  }

  /// Returns which of several formats that share the file's extension it has inside, if none of them is declared.
  private func typeAmongNamesakes(_ naming: Naming) -> UTType? {
    guard naming.type?.isDynamic == true else { return nil }
    let namesakes = MIMEDatabase.mimeTypes(forExtension: naming.filenameExtension.folded)
    guard namesakes.contains(where: { $0 != namesakes[0] }), let shown = typeOfContents else { return nil }
    return namesakes.contains { UTType(mimeType: $0) == shown } ? shown : nil
  }

  private var typeOfContents: UTType? {
    (try? FileDescriptor(reading: self).read(upTo: 4096)).flatMap(UTType.sniffed)
  }
}

extension UTType {
  /// Returns a type with a file extension, if this one has none and the bytes show one.
  func refined(by data: Data) -> UTType {
    guard preferredFilenameExtension == nil, self != .data, let sniffed = UTType.sniffed(from: data) else {
      return self
    }
    return sniffed.conforms(to: self) ? sniffed : self
  }
}
