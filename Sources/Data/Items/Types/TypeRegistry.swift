import Synchronization

/// Every type that the process knows of, keyed by its identifier in lower case.
final class TypeRegistry: Sendable {
  static let shared = TypeRegistry()

  private let declarations = Mutex(
    Dictionary(uniqueKeysWithValues: TypeDeclaration.builtIn.map { ($0.identifier.lowercased(), $0) }))
  /// The identifiers of the program's types that have tags, in the order declared.
  private let tagged = Mutex<[String]>([])
  private let resolutions = Mutex(BoundedCache<String, String>())
  private let dynamicTypes = Mutex(BoundedCache<String, TypeDeclaration>())
  private let lineages = Mutex(BoundedCache<String, Set<String>>())
  private let typesByTag = Mutex(BoundedCache<TypeTag, [UTType]>())

  func declaration(of identifier: String) -> TypeDeclaration? {
    if let known = dynamicTypes.withLock({ $0[identifier] }) { return known }
    guard let made = DynamicType(identifier: identifier)?.declaration else {
      return declarations.withLock { $0[identifier.folded] }
    }
    dynamicTypes.withLock { $0[identifier] = made }
    return made
  }

  /// Declares a type, or adds a parent to one that the program declared, and returns its spelling.
  func declare(_ identifier: String, parent: String) -> String {
    if let known = declaration(of: identifier), known.parents.contains(parent) || known.isBuiltIn {
      return known.identifier
    }
    declarations.withLock {
      $0[identifier.lowercased(), default: TypeDeclaration(identifier, [])].parents.append(parent)
    }
    forgetConclusions()
    return identifier
  }

  /// Gives a type that the program declared further tags. A built-in type keeps those that it has.
  func add(_ tags: [TypeTag], to identifier: String) {
    guard let known = declaration(of: identifier), !known.isBuiltIn else { return }
    guard !tags.allSatisfy(known.has) else { return }
    declarations.withLock { declarations in
      for tag in tags { declarations[identifier.lowercased()]?.add(tag) }
    }
    tagged.withLock { $0 = ($0 + [known.identifier]).uniqued() }
    forgetConclusions()
  }

  /// Returns the program's own types that have a tag.
  func ownIdentifiers(with tag: TypeTag) -> [String] {
    tagged.withLock { $0 }.filter { declaration(of: $0)?.has(tag) == true }
  }

  /// Returns the known types with a tag, best first.
  func types(with tag: TypeTag) -> [UTType] {
    typesByTag.withLock { cache in
      if let known = cache[tag] { return known }
      let types = tag.knownIdentifiers.map(UTType.init(unchecked:))
      cache[tag] = types
      return types
    }
  }

  /// Returns the identifier of the type that a dynamic identifier's tag stands for here, or else `identifier`.
  ///
  /// Another program, or an earlier run, may have made it up for what has a declared type here.
  func resolve(_ identifier: String) -> String {
    guard DynamicType.isNamed(by: identifier) else { return identifier }
    return resolutions.withLock { cache in
      if let known = cache[identifier] { return known }
      guard let dynamic = DynamicType(identifier: identifier) else { return identifier }
      let parent = (dynamic.parent ?? "public.data").lowercased()
      let resolved = dynamic.tag.knownIdentifiers.first { lineage(of: $0).contains(parent) } ?? identifier
      cache[identifier] = resolved
      return resolved
    }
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

  private func forgetConclusions() {
    lineages.withLock { $0.removeAll() }
    resolutions.withLock { $0.removeAll() }
    typesByTag.withLock { $0.removeAll() }
  }
}

/// A cache that is emptied when it is full, since other programs choose the identifiers that get looked up.
private struct BoundedCache<Key: Hashable & Sendable, Value: Sendable> {
  private let limit = 4096
  private var values: [Key: Value] = [:]

  subscript(key: Key) -> Value? {
    get { values[key] }
    set {
      if values.count >= limit { removeAll() }
      values[key] = newValue
    }
  }

  mutating func removeAll() { values.removeAll() }
}
