import Foundation
import SwiftParser
import SwiftSyntax

/// A parsed Swift file, and the edits that it is given. No edit moves any of the user's code to another line.
final class SourceFile {
  private struct Edit {
    let range: Range<Int>
    let text: String

    /// Of edits that begin together, insertions come first, and then the longest.
    var order: (Int, Int) { (range.lowerBound, range.isEmpty ? .min : -range.count) }
  }

  let url: URL
  let tree: SourceFileSyntax
  private lazy var locations = SourceLocationConverter(fileName: url.path, tree: tree)
  private var edits: [Edit] = []

  init(_ url: URL) throws(Finding) {
    self.url = url
    tree = Parser.parse(source: try url.readText())
  }

  func place(of node: some SyntaxProtocol) -> Place {
    Place(url, line: locations.location(for: node.positionAfterSkippingLeadingTrivia).line)
  }

  /// Puts one line of text in place of a node. Spaces make up for a shorter one, so that columns stay true as well.
  func replace(_ node: some SyntaxProtocol, with text: String) {
    let lines = node.trimmedDescription.lines
    let padding = String(repeating: " ", count: max(0, lines[0].utf8.count - text.utf8.count))
    let breaks = String(repeating: "\n", count: lines.count - 1)
    let range =
      node.positionAfterSkippingLeadingTrivia.utf8Offset..<node.endPositionBeforeTrailingTrivia.utf8Offset
    edits.append(Edit(range: range, text: text + padding + breaks))
  }

  func remove(_ node: some SyntaxProtocol) { replace(node, with: "") }

  func insert(_ text: String, at position: AbsolutePosition) {
    edits.append(Edit(range: position.utf8Offset..<position.utf8Offset, text: text))
  }

  /// Adds a declaration to the end of a type. Its errors are reported at `origin`, or else at the closing brace.
  func append(_ declaration: String, to block: MemberBlockSyntax, from origin: Place? = nil) {
    let end = place(of: block.rightBrace)
    let lines = ["", (origin ?? end).directive, declaration, end.directive, ""]
    insert(lines.joined(separator: "\n"), at: block.rightBrace.positionAfterSkippingLeadingTrivia)
  }

  /// The edited text, which tells the compiler where it came from. An edit inside another gives way to that.
  var editedText: String {
    let original = tree.syntaxTextBytes
    var result = Array("#sourceLocation(file: \(url.path.literal), line: 1)\n".utf8)
    var done = 0
    for edit in edits.sorted(by: { $0.order < $1.order }) where edit.range.lowerBound >= done {
      result += original[done..<edit.range.lowerBound]
      result += edit.text.utf8
      done = edit.range.upperBound
    }
    return String(decoding: result + original[done...], as: UTF8.self)
  }
}

extension SyntaxProtocol {
  /// The node's code on one line, with no comments.
  var oneLine: String {
    let words = tokens(viewMode: .sourceAccurate).map {
      ($0.leadingTrivia.isEmpty ? "" : " ") + $0.text + ($0.trailingTrivia.isEmpty ? "" : " ")
    }
    return words.joined().trimmingCharacters(in: .whitespaces)
  }

  /// Returns the nodes of a kind in and under this one, in the file's order.
  func descendants<Node: SyntaxProtocol>(_ kind: Node.Type) -> [Node] {
    var found: [Node] = []
    var pending = [Syntax(self)]
    while let node = pending.popLast() {
      if let match = node.as(kind) { found.append(match) }
      pending += node.children(viewMode: .sourceAccurate).reversed().filter { !$0.is(TokenSyntax.self) }
    }
    return found
  }
}

extension WithAttributesSyntax {
  func attribute(_ name: String) -> AttributeSyntax? {
    attributes.lazy.compactMap { $0.as(AttributeSyntax.self) }.first {
      $0.attributeName.trimmedDescription == name
    }
  }
}

extension WithModifiersSyntax {
  func modifier(_ names: String...) -> DeclModifierSyntax? {
    modifiers.first { names.contains($0.name.text) }
  }
}
