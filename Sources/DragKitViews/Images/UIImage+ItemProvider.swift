// The data of `com.apple.uikit.image` is the scale, as a big-endian 64-bit float, and then an image file.
extension UIImage: NSItemProviderReading, NSItemProviderWriting, ImmutableItem {
  /// The side, in pixels, down to which a loaded image is halved ahead of time, off the main thread.
  private static let preparedSide: CGFloat = 128

  public static var readableTypeIdentifiersForItemProvider: [String] {
    [UTType.uiKitImage, .png, .jpeg, .tiff, .gif, .bmp, .image].map(\.identifier)
  }

  public static var writableTypeIdentifiersForItemProvider: [String] {
    [UTType.uiKitImage, .png, .jpeg].map(\.identifier)
  }

  /// The class's types, with that of the file that the image was read from ahead of the other formats.
  public var writableTypeIdentifiersForItemProvider: [String] {
    [.uiKitImage, original?.type ?? .png, .png, .jpeg].uniqued().map(\.identifier)
  }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> UIImage {
    let header = UTType(unchecked: typeIdentifier) == .uiKitImage ? data.prefix(8) : Data()
    let scale = header.isEmpty ? 1 : Double(bitPattern: header.reduce(0) { $0 << 8 | UInt64($1) })
    let image = try UIImage(decoding: header.isEmpty ? data : Data(data.dropFirst(8)), scale: CGFloat(scale))
    _ = image.cgImage?.reduced(toAtLeast: CGSize(width: preparedSide, height: preparedSide))
    return image
  }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    let data = encoded(as: UTType(unchecked: typeIdentifier))
    completionHandler(
      data, data == nil ? Failure(cgImage == nil ? "the image is empty" : "it has no such type") : nil)
    return nil
  }

  private func encoded(as type: UTType) -> Data? {
    switch type {
    case original?.type: original?.data
    case .png: pngData()
    case .jpeg: jpegData(compressionQuality: 0.92)
    case .uiKitImage:
      (original?.data ?? pngData()).map {
        withUnsafeBytes(of: Double(scale).bitPattern.bigEndian) { Data($0) } + $0
      }
    default: nil
    }
  }
}

extension UIImage: UIItemProviderPresentationSizeProviding {
  public var preferredPresentationSizeForItemProvider: CGSize { size }
}
