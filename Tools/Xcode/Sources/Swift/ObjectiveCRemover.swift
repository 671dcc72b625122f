import SwiftSyntax

/// Takes out of a file what needs the Objective-C runtime or an Apple platform, and puts in what does the same here.
final class ObjectiveCRemover: SyntaxVisitor {
  /// What the written code reaches from another file, and so may not be private.
  private static let connectors: Set = ["IBOutlet", "IBAction", "IBInspectable"]
  private static let meaningless: Set = [
    "objc", "objcMembers", "nonobjc", "IBDesignable", "UIApplicationMain", "main",
  ]
  private static let unsupported = [
    "NSManaged": "@NSManaged needs Core Data, which Linux lacks. Keep the model in another way",
    "IBSegueAction": "an @IBSegueAction is never called. Set the destination up in prepare(for:sender:)",
  ]

  private let file: SourceFile
  private let findings: Findings

  init(_ file: SourceFile, findings: Findings) {
    self.file = file
    self.findings = findings
    super.init(viewMode: .sourceAccurate)
  }

  func run() { walk(file.tree) }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    let name = node.attributeName.trimmedDescription
    if let advice = Self.unsupported[name] {
      findings.add(advice, at: file.place(of: node))
    } else if Self.connectors.contains(name) {
      node.parent?.parent.map(widen)
    } else if !Self.meaningless.contains(name) {
      return .skipChildren
    }
    file.remove(node)
    return .skipChildren
  }

  /// An `@objc` protocol is one for classes, which is what lets a delegate be weak.
  override func visit(_ node: ProtocolDeclSyntax) -> SyntaxVisitorContinueKind {
    if node.attribute("objc") != nil, node.inheritanceClause == nil {
      file.insert(": AnyObject", at: node.name.endPositionBeforeTrailingTrivia)
    }
    return .visitChildren
  }

  override func visit(_ node: DeclModifierSyntax) -> SyntaxVisitorContinueKind {
    if node.name.text == "optional" {
      findings.add(
        "Swift on Linux has no optional requirements. Give this one a default in an extension of the protocol",
        at: file.place(of: node))
    }
    return .skipChildren
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    guard node.macroName.text == "selector", let method = node.arguments.first?.expression else {
      return .visitChildren
    }
    file.replace(node, with: selector(for: method))
    return .skipChildren
  }

  override func visit(_ node: IfConfigClauseSyntax) -> SyntaxVisitorContinueKind {
    for test in node.condition?.descendants(FunctionCallExprSyntax.self) ?? [] where test.oneLine == "os(iOS)"
    {
      file.replace(test, with: "true")
    }
    return .visitChildren
  }

  /// In a package that has been exported, the resources are not beside the program.
  override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
    if node.declName.baseName.text == "main", node.base?.trimmedDescription == "Bundle" {
      file.replace(node.declName, with: "app")
    }
    return .visitChildren
  }

  /// Turns what `#selector` names into a selector that has the method of a class, not yet bound to an object.
  private func selector(for expression: ExprSyntax) -> String {
    let method = expression.as(SequenceExprSyntax.self)?.elements.first ?? expression
    let member = method.as(MemberAccessExprSyntax.self)
    let name = member?.declName.oneLine ?? method.oneLine
    let owner =
      switch member?.base?.oneLine {
      case nil, "self", "Self": enclosingType(of: expression)
      case let type? where type.first?.isUppercase == true: type
      case let object?: "Swift.type(of: \(object))"
      }
    return "Selector(\(name.literal), \(owner).\(name))"
  }

  private func enclosingType(of node: some SyntaxProtocol) -> String {
    let groups = sequence(first: Syntax(node), next: \.parent).lazy.compactMap {
      $0.asProtocol((any DeclGroupSyntax).self)
    }
    return groups.first { _ in true }?.typeName ?? "Self"
  }

  private func widen(_ declaration: Syntax) {
    let group = sequence(first: declaration, next: \.parent).first { $0.is(ExtensionDeclSyntax.self) }
    for owner in [declaration, group].compactMap({ $0?.asProtocol((any WithModifiersSyntax).self) }) {
      for modifier in owner.modifiers where modifier.name.text.hasSuffix("private") { file.remove(modifier) }
    }
  }
}
