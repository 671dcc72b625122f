import Foundation

/// Many loads' small results, end to end.
///
/// GDBus makes and frees an object for each field of each struct in an array, which costs more than all the rest of a
/// small load. An array of numbers it copies whole.
struct PackedData: Sendable {
  let ids: [LoadID]
  let lengths: [UInt32]
  private(set) var bytes: Data

  init(ids: [LoadID], lengths: [UInt32], bytes: Data) {
    self.ids = ids
    self.lengths = lengths
    self.bytes = bytes
  }

  init(_ rows: [(id: LoadID, data: Data)]) {
    ids = rows.map(\.id)
    lengths = rows.map { UInt32($0.data.count) }
    bytes = Data(capacity: rows.reduce(0) { $0 + $1.data.count })
    for row in rows { bytes.append(row.data) }
  }

  /// Each load's own copy of its data, or `nil` if the lengths do not fit the rest.
  var rows: [(id: LoadID, data: Data)]? {
    guard lengths.count == ids.count, lengths.reduce(0, { $0 + Int($1) }) == bytes.count else { return nil }
    var end = bytes.startIndex
    return zip(ids, lengths).map { id, length in
      let start = end
      end += Int(length)
      return (id, bytes.subdata(in: start..<end))
    }
  }
}
