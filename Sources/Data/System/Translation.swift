internal import DragKitCGIO
import Foundation

/// The gettext domain of all that DragKit says to an app's user. Its translations are read as UTF-8 in any locale.
private let domain = {
  bind_textdomain_codeset("dragkit", "UTF-8")
  return "dragkit"
}()

/// Returns a message in the user's language, with each `{name}` in it replaced.
package func translated(_ message: String, _ values: [String: String] = [:]) -> String {
  message.withCString { fillingIn(values, in: String(cString: g_dgettext(domain, $0))) }
}

/// Returns the form of a message for a number, which takes the place of `{count}`.
package func translatedPlural(one: String, many: String, count: Int) -> String {
  one.withCString { one in
    many.withCString { many in
      fillingIn(
        ["count": "\(count)"], in: String(cString: g_dngettext(domain, one, many, UInt(clamping: count))))
    }
  }
}

private func fillingIn(_ values: [String: String], in message: String) -> String {
  message.replacing(/\{(\w+)\}/) { values[String($0.1)] ?? String($0.0) }
}
