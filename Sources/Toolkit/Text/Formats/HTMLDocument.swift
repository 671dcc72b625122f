internal import DragKitCXML
import DragKitSystem
import Foundation

/// HTML as libxml2 has parsed it. Parsing runs nothing and fetches nothing.
final class HTMLDocument {
  /// An element or some text. It must not outlast its document.
  struct Node {
    fileprivate let pointer: xmlNodePtr

    /// An element's name, in lower case.
    var name: String? {
      pointer.pointee.type == XML_ELEMENT_NODE ? pointer.pointee.name.map { String(cString: $0) } : nil
    }

    var text: String? {
      pointer.pointee.type == XML_TEXT_NODE ? pointer.pointee.content.map { String(cString: $0) } : nil
    }

    var children: [Node] { Node.siblings(from: pointer.pointee.children) }

    subscript(attribute: String) -> String? {
      guard let value = xmlGetProp(pointer, attribute) else { return nil }
      defer { dragkit_xml_free(value) }
      return String(cString: value)
    }

    fileprivate static func siblings(from first: xmlNodePtr?) -> [Node] {
      first.map { sequence(first: $0) { $0.pointee.next }.map(Node.init) } ?? []
    }
  }

  private static let initialization: Void = xmlInitParser()

  private let pointer: htmlDocPtr

  init(_ markup: String) throws {
    Self.initialization
    let options = [
      HTML_PARSE_RECOVER, HTML_PARSE_NONET, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_IGNORE_ENC,
    ]
    let flags = Int32(options.reduce(0) { $0 | $1.rawValue })
    // Outside a body, libxml2 takes the space between two elements to mean nothing.
    // Before 2.14 it also takes Word's conditions for text, and `wbr` for an element with contents.
    let whole =
      "<body>"
      + markup.replacingOccurrences(
        of: #"<!\[(if [^\]<]*|endif)\]>|<wbr ?/?>"#, with: "", options: .regularExpression)
    guard let pointer = htmlReadMemory(whole, Int32(whole.utf8.count), nil, "UTF-8", flags) else {
      throw Failure("its HTML cannot be parsed")
    }
    self.pointer = pointer
  }

  deinit { xmlFreeDoc(pointer) }

  var nodes: [Node] { Node.siblings(from: pointer.pointee.children) }
}
