import Foundation
import SwiftSyntax

/// A method, with the file that it is in.
struct Method {
  let syntax: FunctionDeclSyntax
  let file: SourceFile
  let isInExtension: Bool

  var name: String { syntax.name.text }
  var parameters: FunctionParameterListSyntax { syntax.signature.parameterClause.parameters }
  var isOverride: Bool { syntax.modifier("override") != nil }

  /// The name with its labels, such as `tableView(_:canMoveRowAt:)`.
  var fullName: String { "\(name)(\(parameters.map { "\($0.firstName.text):" }.joined()))" }

  /// Returns whether a storyboard's selector, such as `addWithSender:`, names this method.
  func answers(to selector: String) -> Bool {
    if let given = syntax.attribute("objc")?.arguments { return given.trimmedDescription == selector }
    guard selector.count(where: { $0 == ":" }) == parameters.count else { return false }
    let label = parameters.first?.firstName.text ?? "_"
    let spellings = label == "_" ? [name] : [name + "with" + label, name + label]
    return spellings.contains { $0.lowercased() == selector.prefix { $0 != ":" }.lowercased() }
  }
}

/// What the sources say of one type, in its declaration and all its extensions.
final class TypeRecord {
  let name: String
  fileprivate(set) var declaration: (syntax: ClassDeclSyntax, file: SourceFile)?
  fileprivate(set) var isProtocol = false
  /// The superclass and the protocols.
  fileprivate(set) var inherited: [String] = []
  fileprivate(set) var methods: [Method] = []
  fileprivate(set) var properties: Set<String> = []
  fileprivate(set) var isTheApps = false

  fileprivate init(_ name: String) { self.name = name }

  var initializers: [InitializerDeclSyntax] {
    declaration?.syntax.memberBlock.declarations.compactMap { $0.as(InitializerDeclSyntax.self) } ?? []
  }

  func declares(_ method: Method) -> Bool { methods.contains { $0.fullName == method.fullName } }
}

/// The types of the app and of DragKit, as far as their sources can tell without a compiler.
final class TypeIndex {
  private var records: [String: TypeRecord] = [:]

  /// Of the library, only what an app can use is taken.
  init(app: [SourceFile], library: [SourceFile]) {
    let groups = app.flatMap { file in file.tree.typeGroups.map { (syntax: $0, file: file) } }
    let shadowed = Set(groups.filter { !$0.syntax.is(ExtensionDeclSyntax.self) }.map(\.syntax.typeName))
    for file in library {
      for group in file.tree.typeGroups where !shadowed.contains(group.typeName) && group.mayBePublic {
        add(group, of: file, isTheApps: false)
      }
    }
    for (group, file) in groups { add(group, of: file, isTheApps: true) }
  }

  subscript(name: String) -> TypeRecord? { records[name] }

  /// The classes that the app declares, by name.
  var appClasses: [TypeRecord] {
    records.values.filter { $0.isTheApps && $0.declaration != nil }.sorted { $0.name < $1.name }
  }

  /// Returns a class and its superclasses.
  func lineage(of name: String) -> [TypeRecord] {
    guard let first = records[name] else { return [] }
    let chain = sequence(first: first) {
      $0.declaration?.syntax.inheritedNames.first.flatMap { self.records[$0] }
    }
    // Code that does not compile may have a class inherit from itself.
    return chain.prefix(records.count).filter { !$0.isProtocol }
  }

  /// Returns the protocols that a type adopts itself, and those that they refine.
  func protocols(of type: TypeRecord) -> [TypeRecord] {
    var found: [TypeRecord] = []
    var pending = type.inherited
    while let name = pending.popLast() {
      guard let next = records[name], next.isProtocol, !found.contains(where: { $0 === next }) else {
        continue
      }
      found.append(next)
      pending += next.inherited
    }
    return found
  }

  func hasProperty(_ property: String, in className: String) -> Bool {
    lineage(of: className).contains { $0.properties.contains(property) }
  }

  /// Returns whether the app gives a class an `init(coder:)`.
  func hasOwnCoderInitializer(_ className: String) -> Bool {
    lineage(of: className).contains { $0.isTheApps && $0.initializers.contains { $0.labels == ["coder"] } }
  }

  func descends(_ className: String, from ancestor: String) -> Bool {
    lineage(of: className).contains { $0.name == ancestor }
  }

  private func add(_ group: any DeclGroupSyntax, of file: SourceFile, isTheApps: Bool) {
    let record = records[group.typeName] ?? TypeRecord(group.typeName)
    records[record.name] = record
    let isExtension = group.is(ExtensionDeclSyntax.self)
    if !isExtension { record.isTheApps = isTheApps }
    if let syntax = group.as(ClassDeclSyntax.self) { record.declaration = (syntax, file) }
    if group.is(ProtocolDeclSyntax.self) { record.isProtocol = true }
    record.inherited += group.inheritedNames

    let isOpenToApp = isTheApps || group.is(ProtocolDeclSyntax.self)
    for member in group.memberBlock.declarations where isOpenToApp || member.isPublic {
      if let method = member.as(FunctionDeclSyntax.self) {
        record.methods.append(Method(syntax: method, file: file, isInExtension: isExtension))
      }
      let names = member.as(VariableDeclSyntax.self)?.bindings.map(\.pattern.trimmedDescription)
      record.properties.formUnion(names ?? [])
    }
  }
}

extension DeclGroupSyntax {
  /// The name of the type that is declared or extended.
  var typeName: String {
    self.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
      ?? asProtocol((any NamedDeclSyntax).self)?.name.text ?? ""
  }

  /// The superclass and the protocols, without generic arguments or attributes.
  fileprivate var inheritedNames: [String] {
    (inheritanceClause?.inheritedTypes ?? []).map { entry in
      let type = entry.type.as(AttributedTypeSyntax.self)?.baseType ?? entry.type
      return type.as(IdentifierTypeSyntax.self)?.name.text ?? type.trimmedDescription
    }
  }

  fileprivate var mayBePublic: Bool { self.is(ExtensionDeclSyntax.self) || DeclSyntax(self).isPublic }
}

extension DeclSyntax {
  fileprivate var isPublic: Bool {
    asProtocol((any WithModifiersSyntax).self)?.modifier("public", "open") != nil
  }

  /// The declaration itself or, for an `#if`, those in all its clauses.
  fileprivate var unconditioned: [DeclSyntax] {
    guard let condition = self.as(IfConfigDeclSyntax.self) else { return [self] }
    return condition.clauses.flatMap { clause in
      switch clause.elements {
      case .statements(let items): items.compactMap { $0.item.as(DeclSyntax.self) }.flatMap(\.unconditioned)
      case .decls(let members): members.flatMap(\.decl.unconditioned)
      default: [DeclSyntax]()
      }
    }
  }
}

extension InitializerDeclSyntax {
  var labels: [String] { signature.parameterClause.parameters.map(\.firstName.text) }
}

extension MemberBlockSyntax {
  var declarations: [DeclSyntax] { members.flatMap(\.decl.unconditioned) }
}

extension SourceFileSyntax {
  /// The types and extensions at the top of the file.
  var typeGroups: [any DeclGroupSyntax] {
    let declarations = statements.compactMap { $0.item.as(DeclSyntax.self) }.flatMap(\.unconditioned)
    return declarations.compactMap { $0.asProtocol((any DeclGroupSyntax).self) }
  }
}
