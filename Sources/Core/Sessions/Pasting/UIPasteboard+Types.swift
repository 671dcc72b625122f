import DragKitItems
import Foundation

// An item has a type if it has one that conforms to it. An item set of `nil` means every item.
extension UIPasteboard {
  /// How many items there are.
  public var numberOfItems: Int { currentItems.count }

  /// The types of the first item.
  public var types: [String] { currentItems.first?.types ?? [] }

  /// Each item's values by type. Reading them loads everything.
  public var items: [[String: Any]] {
    get {
      let deadline = ContinuousClock.now + timeout
      return currentItems.map { item in
        item.types.reduce(into: [:]) { $0[$1] = value(of: item, as: $1, until: deadline) }
      }
    }
    set { setItems(newValue) }
  }

  /// Replaces the items. A value is data, a string, a URL, an image, a colour or a property list.
  public func setItems(_ items: [[String: Any]], options: [OptionsKey: Any] = [:]) {
    replace(
      with: items.map(PasteboardItem.init(values:)),
      reach: options[.localOnly] as? Bool == true ? .thisMachine : .anywhere,
      expiring: options[.expirationDate] as? Date)
  }

  /// Adds items after those that are there, which keep their options.
  public func addItems(_ items: [[String: Any]]) { append(items.map(PasteboardItem.init(values:))) }

  /// Replaces the items with one that holds data of a type.
  public func setData(_ data: Data, forPasteboardType pasteboardType: String) {
    items = [[pasteboardType: data]]
  }

  /// Replaces the items with one that holds a value of a type.
  public func setValue(_ value: Any, forPasteboardType pasteboardType: String) {
    items = [[pasteboardType: value]]
  }

  /// Returns the types of each of these items.
  public func types(forItemSet itemSet: IndexSet?) -> [[String]]? { collect(from: itemSet) { $0.types } }

  /// Returns whether the first item has any of these types.
  public func contains(pasteboardTypes: [String]) -> Bool {
    contains(pasteboardTypes: pasteboardTypes, inItemSet: [0])
  }

  /// Returns whether any of these items has any of these types.
  public func contains(pasteboardTypes: [String], inItemSet itemSet: IndexSet?) -> Bool {
    collect(from: itemSet) { $0.has(anyOf: pasteboardTypes) ? () : nil } != nil
  }

  /// Returns which items have any of these types, or `nil` if none has.
  public func itemSet(withPasteboardTypes pasteboardTypes: [String]) -> IndexSet? {
    let found = IndexSet(currentItems.enumerated().filter { $1.has(anyOf: pasteboardTypes) }.map(\.offset))
    return found.isEmpty ? nil : found
  }

  /// Returns the first item's data of a type.
  public func data(forPasteboardType pasteboardType: String) -> Data? {
    data(forPasteboardType: pasteboardType, inItemSet: [0])?.first
  }

  /// Returns the data of a type from each of these items that has it.
  public func data(forPasteboardType pasteboardType: String, inItemSet itemSet: IndexSet?) -> [Data]? {
    let deadline = ContinuousClock.now + timeout
    return collect(from: itemSet) { data(of: $0, as: pasteboardType, until: deadline) }
  }

  /// Returns the first item's value of a type: what was set, or else a string, URL, image, colour or data.
  public func value(forPasteboardType pasteboardType: String) -> Any? {
    values(forPasteboardType: pasteboardType, inItemSet: [0])?.first
  }

  /// Returns the value of a type from each of these items that has it.
  public func values(forPasteboardType pasteboardType: String, inItemSet itemSet: IndexSet?) -> [Any]? {
    let deadline = ContinuousClock.now + timeout
    return collect(from: itemSet) { value(of: $0, as: pasteboardType, until: deadline) }
  }

  private func collect<Value>(from itemSet: IndexSet?, _ read: (PasteboardItem) -> Value?) -> [Value]? {
    let found = currentItems.enumerated().filter { itemSet?.contains($0.offset) ?? true }.compactMap {
      read($1)
    }
    return found.isEmpty ? nil : found
  }

  private func data(of item: PasteboardItem, as type: String, until deadline: ContinuousClock.Instant)
    -> Data?
  {
    guard item.has(anyOf: [type]) else { return nil }
    return item.values[type] as? Data
      ?? wait(until: deadline) { [provider = item.provider] in
        try await provider.loadDataRepresentation(forTypeIdentifier: type)
      }
  }

  private func value(of item: PasteboardItem, as type: String, until deadline: ContinuousClock.Instant)
    -> Any?
  {
    if let given = item.values[type] { return given }
    guard let data = data(of: item, as: type, until: deadline) else { return nil }
    let aClass = PasteboardItem.valueClass(for: type)
    guard let object = try? aClass?.object(withItemProviderData: data, typeIdentifier: type) else {
      return data
    }
    return String(loaded: object) ?? URL(loaded: object) ?? object as Any
  }
}
