import DragKitItems
import DragKitSystem
import Foundation

// The data of `com.apple.uikit.image` is the scale, as a big-endian 64-bit float, and then an image file.
extension UIImage: NSItemProviderReading, NSItemProviderWriting, ImmutableItem, FormatReading {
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
    try object(from: data, offeredAs: UTType(unchecked: typeIdentifier))
  }

  package static func canRead(_ type: UTType) -> Bool { ImageDecoders.canDecode(type) }

  package static func reasonForNotReading(_ type: UTType) -> String { ImageDecoders.absence(for: type) }

  package static func object(from data: Data, offeredAs type: UTType) throws -> UIImage {
    try object(from: data, offeredAs: type) { _ in }
  }

  package static func object(from data: Data, offeredAs type: UTType, admit: @escaping PixelCheck) throws
    -> UIImage
  {
    let header = type == .uiKitImage ? data.prefix(8) : Data()
    let scale = header.isEmpty ? 1 : Double(bitPattern: header.reduce(0) { $0 << 8 | UInt64($1) })
    let file = header.isEmpty ? data : Data(data.dropFirst(8))
    let image = try UIImage(decoding: file, offeredAs: type, scale: CGFloat(scale), admit: admit)
    _ = image.cgImage?.reduced(toAtLeast: CGSize(width: preparedSide, height: preparedSide))
    return image
  }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    write(typeIdentifier, to: completionHandler)
  }

  package var isLoadable: Bool { cgImage != nil }

  package func encoded(as type: UTType) throws -> Data {
    let data: Data? =
      switch type {
      case original?.type: original?.data
      case .png: pngData()
      case .jpeg: jpegData(compressionQuality: 0.92)
      case .image: original?.data ?? pngData()
      case .uiKitImage:
        withUnsafeBytes(of: Double(scale).bitPattern.bigEndian) { Data($0) } + (try encoded(as: .image))
      default: throw Failure("an image cannot be written as \(type)")
      }
    guard let data else { throw Failure("the image is empty") }
    return data
  }
}

extension UIImage: Transferable {
  /// An image goes out with its scale, in its file's own format, and as PNG and JPEG. It is made from any format
  /// that can be decoded here.
  public static var transferRepresentation: some TransferRepresentation {
    PlannedRepresentation<UIImage>(TransferPlan(of: UIImage.self, writing: { $0 }, reading: { $0 }))
  }
}

extension UIImage: NSSecureCoding {
  public static var supportsSecureCoding: Bool { true }

  public convenience init?(coder: NSCoder) {
    guard let data = coder.decodeObject(of: NSData.self, forKey: "file") else { return nil }
    self.init(data: data as Data, scale: CGFloat(coder.decodeDouble(forKey: "scale")))
  }

  public func encode(with coder: NSCoder) {
    coder.encode((try? encoded(as: .image)) as NSData?, forKey: "file")
    coder.encode(Double(scale), forKey: "scale")
  }
}

extension UIImage: UIItemProviderPresentationSizeProviding {
  public var preferredPresentationSizeForItemProvider: CGSize { size }
}
