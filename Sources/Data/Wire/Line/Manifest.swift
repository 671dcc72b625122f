import DragKitItems
import DragKitSystem
import Foundation

/// The list of a drag's items, which the source sends when a destination opens the line.
struct Manifest: Sendable {
  struct Item: Sendable {
    var name: String?
    var size: CGSize
    var style: NSItemProvider.PreferredPresentationStyle
    var types: [(identifier: String, storage: Representation.Storage)]
  }

  private static let itemSignature = "(sddua(su))"
  private static let thumbnailSignature = "(udddday)"
  private static let thumbnailLimit = 8
  /// The furthest, in points, that a thumbnail may reach from the pointer.
  private static let thumbnailArea = CGRect(x: -2000, y: -2000, width: 4000, height: 4000)

  var items: [Item]
  var thumbnails: [Thumbnail]
  /// Says that there are too many items, in which case only the first has been read.
  var excess: (any Error)?

  init(_ providers: [NSItemProvider], thumbnails: [Thumbnail]) {
    self.thumbnails = thumbnails
    items = providers.map {
      Item(
        name: $0.suggestedName, size: $0.preferredPresentationSize, style: $0.preferredPresentationStyle,
        types: $0.typesOnTheLine.map { ($0.identifier, $0.source.storage) })
    }
  }

  init(_ body: Variant) throws {
    guard body.signature == "(a\(Self.itemSignature)a\(Self.thumbnailSignature))", body[0].count > 0 else {
      throw Failure("the item list is malformed")
    }
    do { try TransferLimits.current.check(items: body[0].count) } catch { excess = error }
    items = (excess == nil ? body[0].elements : [body[0][0]]).map { item in
      Item(
        name: item[0].string.isEmpty ? nil : item[0].string,
        size: CGSize(width: max(0, item[1].finiteNumber), height: max(0, item[2].finiteNumber)),
        style: .init(rawValue: Int(item[3].uint32)) ?? .unspecified,
        types: item[4].elements.map {
          ($0[0].string, .init(rawValue: $0[1].uint32) ?? .memory)
        })
    }
    thumbnails = body[1].elements.prefix(Self.thumbnailLimit).map {
      let frame = CGRect(
        x: $0[1].finiteNumber, y: $0[2].finiteNumber, width: $0[3].finiteNumber, height: $0[4].finiteNumber)
      return Thumbnail(itemIndex: Int($0[0].uint32), frame: frame.standardized, png: $0[5].data)
    }.filter { Self.thumbnailArea.contains($0.frame) }
  }

  var body: Variant {
    let items = items.map { item in
      Variant.tuple(
        Variant(item.name ?? ""), Variant(item.size.width), Variant(item.size.height),
        Variant(UInt32(item.style.rawValue)),
        .array(
          of: "(su)",
          item.types.map { .tuple(Variant($0.identifier), Variant($0.storage.rawValue)) }))
    }
    let thumbnails = thumbnails.map {
      Variant.tuple(
        Variant(UInt32($0.itemIndex)), Variant($0.frame.minX), Variant($0.frame.minY),
        Variant($0.frame.width),
        Variant($0.frame.height), Variant($0.png))
    }
    return .tuple(.array(of: Self.itemSignature, items), .array(of: Self.thumbnailSignature, thumbnails))
  }
}

extension NSItemProvider {
  /// The item's types as a manifest lists them.
  ///
  /// One that the peer may have no declaration of is there twice: in its place by its MIME type, from which any
  /// peer knows what it conforms to, and at the end by its identifier, which the peer's app may ask for.
  var typesOnTheLine: [(identifier: String, source: Representation)] {
    let representations = representations
    let portable = representations.map { ($0.type.portableIdentifier, $0) }
    let renamed = portable.filter { $0 != $1.type.identifier }
    return portable + renamed.map { ($1.type.identifier, $1) }
  }
}
