import DragKitSystem

/// Words that several announcements have in common, in the user's language.
package enum Messages {
  package static func items(_ count: Int) -> String {
    translatedPlural(one: "{count} item", many: "{count} items", count: count)
  }

  package static func section(_ number: Int) -> String {
    translated("section {number}", ["number": "\(number)"])
  }
}
