import SwiftSyntax

/// Makes overriding work where one side is in an extension, which takes Objective-C's dispatch.
///
/// The method stays where it is, with all that it can see from there, under another name. The class is given one of
/// the old name, which calls it.
struct ExtensionOverrides {
  let index: TypeIndex
  let findings: Findings

  func rewrite(_ files: [SourceFile]) {
    for type in index.appClasses {
      for method in type.methods
      where method.isInExtension && (method.isOverride || isOverridden(method, of: type)) {
        forward(method, of: type)
      }
    }
    for file in files {
      for group in file.tree.typeGroups where group.is(ExtensionDeclSyntax.self) {
        moveOtherOverrides(of: group, in: file)
      }
    }
  }

  private func isOverridden(_ method: Method, of type: TypeRecord) -> Bool {
    index.appClasses.contains { heir in
      heir !== type && index.descends(heir.name, from: type.name)
        && heir.methods.contains { $0.isOverride && $0.fullName == method.fullName }
    }
  }

  private func forward(_ method: Method, of type: TypeRecord) {
    guard let (declaration, file) = type.declaration else { return }
    let newName = "\(method.name)_in\(type.name)"
    method.file.replace(method.syntax.name, with: newName)
    method.syntax.modifier("override").map(method.file.remove)

    var parameters: [String] = []
    var arguments: [String] = []
    for (number, parameter) in method.parameters.enumerated() {
      let label = parameter.firstName.text
      let type = parameter.type.oneLine
      parameters.append("\(label) p\(number): \(type)")
      arguments.append("\(label == "_" ? "" : "\(label): ")\(type.hasPrefix("inout ") ? "&" : "")p\(number)")
    }
    let signature = method.syntax.signature
    let effects = signature.effectSpecifiers
    let head = "\(method.syntax.modifiers.oneLine) func \(method.name)(\(parameters.joined(separator: ", ")))"
    let tail = [effects?.oneLine, signature.returnClause?.oneLine].compactMap(\.self).joined(separator: " ")
    let marks =
      (effects?.throwsClause == nil ? "" : "try ") + (effects?.asyncSpecifier == nil ? "" : "await ")
    let call = "\(marks)\(newName)(\(arguments.joined(separator: ", ")))"
    file.append(
      "\(head) \(tail) { return \(call) }", to: declaration.memberBlock,
      from: method.file.place(of: method.syntax))
  }

  /// Moves a property or an initializer into its class whole, since neither can be called under another name.
  private func moveOtherOverrides(of group: any DeclGroupSyntax, in file: SourceFile) {
    for member in group.memberBlock.declarations {
      guard member.asProtocol((any WithModifiersSyntax).self)?.modifier("override") != nil else { continue }
      guard let type = index[group.typeName], type.isTheApps, let (declaration, home) = type.declaration
      else {
        findings.add(
          "an extension of \(group.typeName) cannot override. Make a subclass of it",
          at: file.place(of: member))
        continue
      }
      guard !member.is(FunctionDeclSyntax.self) else { continue }
      home.append(member.trimmedDescription, to: declaration.memberBlock, from: file.place(of: member))
      file.remove(member)
    }
  }
}
