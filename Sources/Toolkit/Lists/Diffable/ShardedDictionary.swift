/// A dictionary whose copies stay mostly shared: the first change to a copy duplicates a few entries, and not all.
struct ShardedDictionary<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  /// How many entries a shard may hold on average.
  private static var shardSize: Int { 192 }

  private(set) var count = 0
  private var capacity = Self.shardSize
  /// Their number is a power of two.
  private var shards: [[Key: Value]] = [[:]]

  subscript(key: Key) -> Value? { shards[shard(of: key)][key] }

  /// Returns the value that the key had.
  @discardableResult
  mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
    if count == capacity { reserveCapacity(count + 1) }
    let former = shards[shard(of: key)].updateValue(value, forKey: key)
    if former == nil { count += 1 }
    return former
  }

  @discardableResult
  mutating func removeValue(forKey key: Key) -> Value? {
    let former = shards[shard(of: key)].removeValue(forKey: key)
    if former != nil { count -= 1 }
    return former
  }

  mutating func reserveCapacity(_ wanted: Int) {
    guard wanted > capacity else { return }
    while wanted > capacity { capacity *= 4 }
    let former = shards
    shards = (0..<shardCount).map { _ in Dictionary(minimumCapacity: wanted / shardCount) }
    for entries in former {
      for (key, value) in entries { shards[shard(of: key)][key] = value }
    }
  }

  private var shardCount: Int { capacity / Self.shardSize }

  private func shard(of key: Key) -> Int { shardCount == 1 ? 0 : key.hashValue & (shardCount - 1) }
}
