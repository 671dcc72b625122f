import Synchronization

/// Every type that the process knows of, keyed by its identifier in lower case.
final class TypeRegistry: Sendable {
  static let shared = TypeRegistry()

  private let declarations = Mutex(
    Dictionary(uniqueKeysWithValues: TypeDeclaration.standard.map { ($0.identifier.lowercased(), $0) }))
  private let dynamicTypes = Mutex(BoundedCache<TypeDeclaration>())
  private let lineages = Mutex(BoundedCache<Set<String>>())

  func declaration(of identifier: String) -> TypeDeclaration? {
    if let known = dynamicTypes.withLock({ $0[identifier] }) { return known }
    guard let made = DynamicType(identifier: identifier)?.declaration else {
      return declarations.withLock { $0[identifier.lowercased()] }
    }
    dynamicTypes.withLock { $0[identifier] = made }
    return made
  }

  /// Declares a type, or adds a parent to one that the program declared, and returns its spelling.
  func declare(_ identifier: String, parent: String) -> String {
    if let known = declaration(of: identifier), known.parents.contains(parent) || known.isStandard {
      return known.identifier
    }
    declarations.withLock {
      $0[identifier.lowercased(), default: TypeDeclaration(identifier, [])].parents.append(parent)
    }
    lineages.withLock { $0.removeAll() }
    return identifier
  }

  /// Returns the identifier and those of all its ancestors, in lower case.
  func lineage(of identifier: String) -> Set<String> {
    lineages.withLock { cache in
      if let known = cache[identifier] { return known }
      var lineage: Set<String> = []
      var unvisited = [identifier]
      while !unvisited.isEmpty {
        let next = unvisited.removeLast()
        guard !lineage.contains(next.lowercased()) else { continue }
        lineage.insert(next.lowercased())
        unvisited += declaration(of: next)?.parents ?? []
      }
      cache[identifier] = lineage
      return lineage
    }
  }
}

/// A cache that is emptied when it is full, since other programs choose the identifiers that get looked up.
private struct BoundedCache<Value: Sendable> {
  private let limit = 4096
  private var values: [String: Value] = [:]

  subscript(identifier: String) -> Value? {
    get { values[identifier] }
    set {
      if values.count >= limit { removeAll() }
      values[identifier] = newValue
    }
  }

  mutating func removeAll() { values.removeAll() }
}
