import Synchronization

/// Every type that the process knows of, keyed by its identifier in lower case.
final class TypeRegistry: Sendable {
  static let shared = TypeRegistry()

  /// Other programs choose the dynamic types that get looked up, so the cache has a bound.
  private static let cacheLimit = 4096

  private let declarations = Mutex(
    Dictionary(uniqueKeysWithValues: TypeDeclaration.standard.map { ($0.identifier.lowercased(), $0) }))
  private let dynamicTypes = Mutex<[String: TypeDeclaration]>([:])
  private let lineages = Mutex<[String: Set<String>]>([:])

  func declaration(of identifier: String) -> TypeDeclaration? {
    if let known = dynamicTypes.withLock({ $0[identifier] }) { return known }
    guard let made = DynamicType(identifier: identifier)?.declaration else {
      return declarations.withLock { $0[identifier.lowercased()] }
    }
    dynamicTypes.withLock { cache in
      if cache.count >= Self.cacheLimit { cache.removeAll() }
      cache[identifier] = made
    }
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
      while let next = unvisited.popLast() {
        if lineage.insert(next.lowercased()).inserted { unvisited += declaration(of: next)?.parents ?? [] }
      }
      if cache.count >= Self.cacheLimit { cache.removeAll() }
      cache[identifier] = lineage
      return lineage
    }
  }
}
