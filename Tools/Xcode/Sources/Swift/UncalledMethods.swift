/// Finds the delegate methods that iOS would call and that compile here, but would never be called.
struct UncalledMethods {
  /// What only iOS does to an app, so that there is nothing to put right.
  private static let neverHappen: Set = [
    "application(_:didDiscardSceneSessions:)", "application(_:supportedInterfaceOrientationsFor:)",
  ]

  let index: TypeIndex
  let findings: Findings

  func report() {
    for type in index.appClasses {
      for method in type.methods where !method.isOverride && method.syntax.body?.statements.isEmpty == false {
        if let advice = advice(for: method, of: type) {
          findings.add(advice, at: method.file.place(of: method.syntax))
        }
      }
    }
  }

  private func advice(for method: Method, of type: TypeRecord) -> String? {
    let adoptions = index.lineage(of: type.name).reversed().flatMap { adopter in
      index.protocols(of: adopter).map { (adopter: adopter, adopted: $0) }
    }
    if let (adopter, adopted) = adoptions.first(where: { $0.adopted.declares(method) }) {
      guard adopter !== type, !adopted.isTheApps else { return nil }
      return "\(method.fullName) is never called, since it is \(adopter.name) that adopts \(adopted.name). "
        + "Declare it there too, and override it here"
    }
    let isLookalike = adoptions.contains { !$0.adopted.isTheApps && resembles(method, thoseOf: $0.adopted) }
    guard isLookalike, !Self.neverHappen.contains(method.fullName),
      method.syntax.modifier("private", "fileprivate") == nil
    else { return nil }
    return "\(method.fullName) is never called, since none of this class's protocols has it in DragKit. "
      + "The app runs without it"
  }

  /// A delegate's methods share a name and a first parameter, such as `tableView(_ tableView: UITableView`.
  private func resembles(_ method: Method, thoseOf adopted: TypeRecord) -> Bool {
    guard let sender = method.parameters.first?.type.trimmedDescription, sender.hasPrefix("UI") else {
      return false
    }
    let prefix = sender.dropFirst(2).lowercased()
    return method.name.lowercased().hasPrefix(prefix)
      && adopted.methods.contains { $0.parameters.first?.type.trimmedDescription == sender }
  }
}
