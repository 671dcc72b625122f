import Foundation

/// Makes a contact of a card. Each field takes its properties, and the contact keeps whatever is left.
struct ContactReader {
  private(set) var fields = ContactFields()
  /// The properties that no field has taken, under their places in the card.
  private var left: [Int: VCardProperty]
  private let places: [Key: [Int]]

  private enum Key: Hashable {
    case name(String)
    case member(String, group: String)
  }

  init(_ card: [VCardProperty]) throws(CNError) {
    left = Dictionary(uniqueKeysWithValues: zip(card.indices, card))
    let names = Dictionary(grouping: card.indices) { Key.name(card[$0].name) }
    let members = Dictionary(grouping: card.indices) {
      Key.member(card[$0].name, group: card[$0].group ?? "")
    }
    places = names.merging(members, uniquingKeysWith: +)

    readOrganization()
    readName()
    fields.nickname = take("NICKNAME")?.text ?? ""
    fields.jobTitle = take("TITLE")?.text ?? ""
    fields.note = take("NOTE")?.text ?? ""
    fields.birthday = take("BDAY") { $0.date != nil }?.date
    fields.imageData = try take("PHOTO") { $0.base64 != nil }?.decodedBase64()
    readLabeledValues()
    // It names the program that wrote the card, which the next one will not be.
    _ = take("PRODID")
    fields.otherProperties = card.indices.compactMap { left[$0] }
  }

  private mutating func readOrganization() {
    let units = take("ORG")?.components ?? []
    fields.organizationName = units.first ?? ""
    fields.departmentName = Array(units.dropFirst()).joinedUnlessEmpty(by: ", ")
    let kind = take("KIND") { ["org", "individual"].contains($0.text.lowercased()) } ?? take("X-ABSHOWAS")
    if ["org", "company"].contains(kind?.text.lowercased()) { fields.contactType = .organization }
  }

  private mutating func readName() {
    let parts = take("N")?.components ?? []
    let names = [\ContactFields.familyName, \.givenName, \.middleName, \.namePrefix, \.nameSuffix]
    for (name, part) in zip(names, parts) { fields[keyPath: name] = part }

    guard let shown = take("FN")?.text, !shown.isEmpty else { return }
    if fields.personalName.isEmpty {
      if shown == fields.organizationName {
        fields.contactType = .organization
      } else {
        fields.givenName = shown
      }
    }
    fields.displayName = .init(text: shown, fullName: fields.fullName)
  }

  private mutating func readLabeledValues() {
    fields.phoneNumbers = takeAll("TEL") { number, _ in
      let (text, scheme) = (number.text, "tel:")
      let isLink = text.prefix(scheme.count).lowercased() == scheme
      return CNPhoneNumber(stringValue: isLink ? String(text.dropFirst(scheme.count)) : text)
    }
    fields.emailAddresses = takeAll("EMAIL") { address, _ in NSString(string: address.text) }
    fields.urlAddresses = takeAll("URL") { address, _ in NSString(string: address.text) }
    fields.postalAddresses = takeAll("ADR") { address, reader in reader.postalAddress(address) }
  }

  private mutating func postalAddress(_ property: VCardProperty) -> CNPostalAddress {
    let parts = property.components + Array(repeating: "", count: 6)
    let (box, flat, street) = (parts[0], parts[1], parts[2])
    return CNPostalAddress(
      .init(
        street: [street, flat, box].joinedUnlessEmpty(by: "\n"),
        subLocality: take("X-APPLE-SUBLOCALITY", beside: property) ?? "", city: parts[3],
        subAdministrativeArea: take("X-APPLE-SUBADMINISTRATIVEAREA", beside: property) ?? "", state: parts[4],
        postalCode: parts[5], country: parts[6], isoCountryCode: take("X-ABADR", beside: property) ?? ""))
  }

  private mutating func takeAll<Value>(_ name: String, as value: (VCardProperty, inout Self) -> Value)
    -> [CNLabeledValue<Value>]
  {
    places[.name(name), default: []].compactMap { place in
      guard let property = left.removeValue(forKey: place) else { return nil }
      return CNLabeledValue(
        label: take("X-ABLABEL", beside: property) ?? VCardLabels.label(for: property.parameters),
        value: value(property, &self), parameters: property.parameters.filter { $0.name != "VALUE" })
    }
  }

  /// Takes the first property of a name that passes a test.
  private mutating func take(_ name: String, where isWanted: (VCardProperty) -> Bool = { _ in true })
    -> VCardProperty?
  {
    places[.name(name)]?.first { left[$0].map(isWanted) == true }.flatMap { left.removeValue(forKey: $0) }
  }

  /// Takes a text from another property's group.
  private mutating func take(_ name: String, beside other: VCardProperty) -> String? {
    other.group.flatMap { places[.member(name, group: $0)]?.first }.flatMap { left.removeValue(forKey: $0) }?
      .text
  }
}

extension VCardProperty {
  // A literal is compiled each time that it is evaluated. These have no closures, so any thread may match them.
  private nonisolated(unsafe) static let datePattern = /(?:([0-9]{4})-?|--)([0-9]{2})-?([0-9]{2})(?:T.*)?\s*/
  private nonisolated(unsafe) static let dataLinkPattern = /(?i)data:[^,]*base64\\?,/

  /// The day, in one of the forms 1990-04-15, 19900415 and --04-15, with any time left out.
  fileprivate var date: DateComponents? {
    guard let match = text.wholeMatch(of: Self.datePattern),
      let month = Int(match.2), let day = Int(match.3), (1...12).contains(month), (1...31).contains(day)
    else { return nil }
    let year = match.1.map(String.init).flatMap { $0 == self[parameter: "X-APPLE-OMIT-YEAR"] ? nil : Int($0) }
    return DateComponents(year: year, month: month, day: day)
  }

  /// The file that the property holds, or `nil` if it only has a link to one.
  fileprivate var base64: Substring? {
    if self[parameter: "ENCODING"] != nil { return value[...] }
    return value.prefixMatch(of: Self.dataLinkPattern).map { value[$0.range.upperBound...] }
  }

  fileprivate func decodedBase64() throws(CNError) -> Data? {
    let digits = (base64 ?? "").utf8.filter { !$0.isBlank && $0 != UInt8(ascii: "=") }
    let padding = Array(repeating: UInt8(ascii: "="), count: (4 - digits.count % 4) % 4)
    guard padding.count < 3, let data = Data(base64Encoded: Data(digits + padding)) else {
      throw CNError(line: line, "has a picture that is not valid base64")
    }
    return data.isEmpty ? nil : data
  }
}
