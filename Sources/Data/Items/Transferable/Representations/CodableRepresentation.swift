import Foundation

/// A `Codable` value as JSON, or in the format of other coders. It exports and imports.
public struct CodableRepresentation<
  Item: Transferable & Codable, Encoder: TopLevelEncoder, Decoder: TopLevelDecoder
>: TransferRepresentation, Sendable where Encoder.Output == Data, Decoder.Input == Data {
  /// It is made of no other representation.
  public typealias Body = Never

  package let ownPlan: TransferPlan<Item>

  /// Creates a representation in JSON.
  public init(for itemType: Item.Type = Item.self, contentType: UTType)
  where Encoder == JSONEncoder, Decoder == JSONDecoder {
    self.init(contentType: contentType, encoder: JSONEncoder(), decoder: JSONDecoder())
  }

  /// Creates a representation in the format of these coders, which several threads may use at once.
  public init(for itemType: Item.Type = Item.self, contentType: UTType, encoder: Encoder, decoder: Decoder) {
    let encode = Unchecked { (item: Item) in try encoder.encode(item) }
    let decode = Unchecked { try decoder.decode(Item.self, from: $0) }
    var plan = TransferPlan<Item>(exporting: contentType, encode: { try encode.value($0) })
    plan.importers = [Importer(of: contentType) { try decode.value($0) }]
    ownPlan = plan
  }
}

extension CodableRepresentation: PrimitiveTransferRepresentation {}

/// An encoder of whole values. On Apple's systems this protocol is Combine's.
public protocol TopLevelEncoder {
  /// What a value becomes.
  associatedtype Output

  /// Encodes a value.
  func encode<T: Encodable>(_ value: T) throws -> Output
}

/// A decoder of whole values. On Apple's systems this protocol is Combine's.
public protocol TopLevelDecoder {
  /// What a value is made from.
  associatedtype Input

  /// Decodes a value.
  func decode<T: Decodable>(_ type: T.Type, from: Input) throws -> T
}

extension JSONEncoder: TopLevelEncoder {}
extension JSONDecoder: TopLevelDecoder {}
extension PropertyListEncoder: TopLevelEncoder {}
extension PropertyListDecoder: TopLevelDecoder {}
