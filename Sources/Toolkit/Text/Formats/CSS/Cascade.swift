/// Finds the value that each property has for one element.
struct Cascade {
  let own: Declarations
  let defaults: Declarations

  /// Returns the value of a property that an element takes from its parent unless it is given one.
  func inherited<Value>(
    _ property: Declarations.Property, from parent: Value, initially initial: Value, read: (String) -> Value?
  ) -> Value {
    value(of: property, parent: parent, initial: initial, unset: parent, read: read)
  }

  /// Returns the value of a property that an element takes from its parent only by asking.
  func uninherited<Value>(
    _ property: Declarations.Property, from parent: Value, initially initial: Value, read: (String) -> Value?
  ) -> Value {
    value(of: property, parent: parent, initial: initial, unset: initial, read: read)
  }

  private func value<Value>(
    of property: Declarations.Property, parent: Value, initial: Value, unset: Value, read: (String) -> Value?
  ) -> Value {
    origins: for declarations in [own, defaults] {
      for spelling in declarations.spellings(of: property) {
        switch spelling.lowercased() {
        case "inherit": return parent
        case "initial": return initial
        case "unset": return unset
        case "revert", "revert-layer": continue origins
        // A variable overrules what came before it, though its value is not known here.
        case let lowered where lowered.hasPrefix("var("): continue origins
        case let lowered: if let value = read(property.isCaseSensitive ? spelling : lowered) { return value }
        }
      }
    }
    return unset
  }
}

extension Declarations.Property {
  fileprivate var isCaseSensitive: Bool { self == .fontFamily || self == .listStyleType }
}
