/// One way of reading an item, by which its source can tell whether all of it arrives.
package struct Route: Sendable {
  /// The representation that is read.
  package let type: UTType
  /// The `Transferable` types that its contents are made into, in turn.
  var valueTypes: [ObjectIdentifier] = []

  package init(_ type: UTType) { self.type = type }
}

extension NSItemProvider {
  /// Returns whether whoever reads the item in some way has all of it, so that its source could do without it.
  ///
  /// Unless its source has said otherwise, an item is whole only in its best type.
  package func isWhole(by route: Route?) -> Bool {
    guard let route else { return false }
    let (judge, best) = withContents { ($0.judgeOfRoutes, $0.representations.first?.type) }
    return judge?(route, self) ?? (route.type == best)
  }

  /// Says that the item is whole in each of these types, and in no other.
  package func setWholeTypes(_ types: [UTType]) {
    withContents { $0.judgeOfRoutes = { route, _ in types.contains(route.type) } }
  }

  /// Returns how an object of a class would be read, or `nil` if it cannot be.
  package func route(toObjectOf aClass: any NSItemProviderReading.Type) -> Route? {
    reading(ofClass: aClass).map { Route($0.source.type) }
  }
}
