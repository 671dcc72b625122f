import DragKitItems
import DragKitSystem
import Foundation

// A colour's data is red, green, blue and alpha as little-endian 16-bit numbers. That is also the
// desktop's `application/x-color`, so colours cross to and from GTK and Qt programs.
extension UIColor: NSItemProviderReading, NSItemProviderWriting, ImmutableItem {
  public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.uiKitColor.identifier] }
  public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.uiKitColor.identifier] }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> UIColor {
    guard data.count == 8 else { throw Failure("a colour has 8 bytes, not \(data.count)") }
    let channels: [CGFloat] = data.withUnsafeBytes { bytes in
      [0, 2, 4, 6].map { offset in
        let value = UInt16(littleEndian: bytes.loadUnaligned(fromByteOffset: offset, as: UInt16.self))
        return CGFloat(value) / CGFloat(UInt16.max)
      }
    }
    return UIColor(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    write(typeIdentifier, to: completionHandler)
  }

  package var isLoadable: Bool { true }

  package func encoded(as type: UTType) -> Data {
    (cgColor.components ?? []).map { UInt16((min(max(0, $0), 1) * 65535).rounded()).littleEndian }
      .withUnsafeBytes { Data($0) }
  }
}

extension UIColor: Transferable {
  /// A colour travels as the desktop's `application/x-color`.
  public static var transferRepresentation: some TransferRepresentation {
    PlannedRepresentation<UIColor>(TransferPlan(of: UIColor.self, writing: { $0 }, reading: { $0 }))
  }
}

extension UIColor: NSSecureCoding {
  private static let keys = ["red", "green", "blue", "alpha"]

  public static var supportsSecureCoding: Bool { true }

  public convenience init?(coder: NSCoder) {
    let channels = Self.keys.map { CGFloat(coder.decodeDouble(forKey: $0)) }
    self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }

  public func encode(with coder: NSCoder) {
    for (key, channel) in zip(Self.keys, cgColor.components ?? []) {
      coder.encode(Double(channel), forKey: key)
    }
  }
}
