import DragKitItems
import DragKitSystem
import Foundation

/// The list of a drag's items, which the source sends when a destination opens the line.
struct Manifest: Sendable {
  /// All that is said of an item but its name. Most of a drag's items have the same.
  struct Shape: Hashable, Sendable {
    struct Entry: Hashable, Sendable {
      let identifier: String
      let storage: Representation.Storage
    }

    let width: CGFloat
    let height: CGFloat
    let style: NSItemProvider.PreferredPresentationStyle
    var types: [Entry]
  }

  private static let itemSignature = "(sddua(su))"
  private static let thumbnailSignature = "(udddday)"
  /// The most types of all items together, which is more than a message that is not packed can list.
  private static let typeLimit = 1 << 23
  private static let thumbnailLimit = 8
  /// The furthest, in points, that a thumbnail may reach from the pointer.
  private static let thumbnailArea = CGRect(x: -2000, y: -2000, width: 4000, height: 4000)

  private(set) var shapes: [Shape] = []
  private(set) var items: [(name: String?, shape: Int)] = []
  let thumbnails: [Thumbnail]
  /// Says that there are too many items, in which case only the first has been read.
  private(set) var excess: (any Error)?

  init(_ providers: [NSItemProvider], thumbnails: [Thumbnail]) {
    self.thumbnails = thumbnails
    var indices: [Shape: Int] = [:]
    for provider in providers {
      let size = provider.preferredPresentationSize
      var shape = Shape(
        width: size.width, height: size.height, style: provider.preferredPresentationStyle,
        types: provider.representations.map { .init(identifier: $0.type.identifier, storage: $0.storage) })
      // Shapes are told apart by their own types, since those on the line are slow to work out.
      let index = indices[shape] ?? shapes.count
      if index == shapes.count {
        indices[shape] = index
        shape.types = provider.typesOnTheLine.map {
          .init(identifier: $0.identifier, storage: $0.source.storage)
        }
        shapes.append(shape)
      }
      items.append((provider.suggestedName, index))
    }
  }

  // MARK: Reading

  init(_ body: Variant) throws {
    let isPacked = body.signature == "(a\(Self.itemSignature)auaya\(Self.thumbnailSignature))"
    guard isPacked || body.signature == "(a\(Self.itemSignature)a\(Self.thumbnailSignature))" else {
      throw Self.malformed
    }
    thumbnails = body[body.count - 1].elements.prefix(Self.thumbnailLimit).map {
      let frame = CGRect(
        x: $0[1].finiteNumber, y: $0[2].finiteNumber, width: $0[3].finiteNumber, height: $0[4].finiteNumber)
      return Thumbnail(itemIndex: Int($0[0].uint32), frame: frame.standardized, png: $0[5].data)
    }.filter { Self.thumbnailArea.contains($0.frame) }

    let count = body[isPacked ? 1 : 0].count
    guard count > 0, (1...count).contains(body[0].count) else { throw Self.malformed }
    do { try TransferLimits.current.check(items: count) } catch { excess = error }
    let listed = excess == nil ? body[0].elements : [body[0][0]]
    shapes = listed.map(Shape.init)
    if isPacked, excess == nil {
      try unpackItems(shapeIndices: body[1].uint32s.map(Int.init), names: Array(body[2].data))
    } else {
      items = listed.enumerated().map { ($1[0].string.isEmpty ? nil : $1[0].string, $0) }
    }
  }

  private mutating func unpackItems(shapeIndices: [Int], names: [UInt8]) throws {
    guard names.count(where: { $0 == 0 }) == shapeIndices.count,
      shapeIndices.allSatisfy(shapes.indices.contains),
      shapeIndices.reduce(0, { $0 + shapes[$1].types.count }) <= Self.typeLimit
    else { throw Self.malformed }
    items = zip(names.split(separator: 0, omittingEmptySubsequences: false), shapeIndices).map {
      ($0.isEmpty ? nil : String(decoding: $0, as: UTF8.self), $1)
    }
  }

  private static var malformed: Failure { Failure("the item list is malformed") }

  // MARK: Writing

  var body: Variant {
    .tuple(
      .array(of: Self.itemSignature, items.map { shapes[$0.shape].variant(named: $0.name) }), listOfThumbnails
    )
  }

  var packedBody: Variant {
    var names: [UInt8] = []
    for item in items {
      if let name = item.name { names += Array(name.utf8).prefix { $0 != 0 } }
      names.append(0)
    }
    return .tuple(
      .array(of: Self.itemSignature, shapes.map { $0.variant(named: nil) }),
      Variant(items.map { UInt32($0.shape) }),
      Variant(Data(names)), listOfThumbnails)
  }

  private var listOfThumbnails: Variant {
    let rows = thumbnails.map {
      Variant.tuple(
        Variant(UInt32($0.itemIndex)), Variant($0.frame.minX), Variant($0.frame.minY),
        Variant($0.frame.width), Variant($0.frame.height), Variant($0.png))
    }
    return .array(of: Self.thumbnailSignature, rows)
  }
}

extension Manifest.Shape {
  fileprivate init(_ item: Variant) {
    self.init(
      width: max(0, item[1].finiteNumber), height: max(0, item[2].finiteNumber),
      style: .init(rawValue: Int(item[3].uint32)) ?? .unspecified,
      types: item[4].elements.map {
        Entry(identifier: $0[0].string, storage: .init(rawValue: $0[1].uint32) ?? .memory)
      })
  }

  fileprivate func variant(named name: String?) -> Variant {
    .tuple(
      Variant(name ?? ""), Variant(width), Variant(height), Variant(UInt32(style.rawValue)),
      .array(of: "(su)", types.map { .tuple(Variant($0.identifier), Variant($0.storage.rawValue)) }))
  }

  /// The types as this process knows them, each with its place in the list. Of those that are one here, the first counts.
  var distinctTypes: [(index: Int, type: UTType, storage: Representation.Storage)] {
    var seen: Set<UTType> = []
    return types.enumerated().map { ($0, UTType(unchecked: $1.identifier), $1.storage) }.filter {
      seen.insert($0.type).inserted
    }
  }
}

extension NSItemProvider {
  /// The item's types as a manifest lists them.
  ///
  /// One that the peer may have no declaration of is there twice: in its place by its MIME type, from which any
  /// peer knows what it conforms to, and at the end by its identifier, which the peer's app may ask for.
  fileprivate var typesOnTheLine: [(identifier: String, source: Representation)] {
    let representations = representations
    let portable = representations.map { ($0.type.portableIdentifier, $0) }
    let renamed = portable.filter { $0 != $1.type.identifier }
    return portable + renamed.map { ($1.type.identifier, $1) }
  }

  /// Returns what is at a place in that list.
  func representation(onTheLineAt index: Int) -> Representation? {
    let representations = representations
    return index < representations.count
      ? representations[index] : typesOnTheLine.dropFirst(index).first?.source
  }
}
