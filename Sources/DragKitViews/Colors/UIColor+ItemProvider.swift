// A colour's data is red, green, blue and alpha as little-endian 16-bit numbers. That is also the
// desktop's `application/x-color`, so colours cross to and from GTK and Qt programs.
extension UIColor: NSItemProviderReading, NSItemProviderWriting, ImmutableItem {
  public static var readableTypeIdentifiersForItemProvider: [String] { [UTType.uiKitColor.identifier] }
  public static var writableTypeIdentifiersForItemProvider: [String] { [UTType.uiKitColor.identifier] }

  public static func object(withItemProviderData data: Data, typeIdentifier: String) throws -> UIColor {
    guard data.count == 8 else { throw Failure("a colour has 8 bytes, not \(data.count)") }
    let bytes = data.map { CGFloat($0) }
    let channels = stride(from: 0, to: 8, by: 2).map { (bytes[$0] + bytes[$0 + 1] * 256) / 65535 }
    return UIColor(red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
  }

  public func loadData(
    withTypeIdentifier typeIdentifier: String,
    forItemProviderCompletionHandler completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
  ) -> Progress? {
    let channels = (cgColor.components ?? []).map {
      UInt16((min(max(0, $0), 1) * 65535).rounded()).littleEndian
    }
    completionHandler(channels.withUnsafeBytes { Data($0) }, nil)
    return nil
  }
}
