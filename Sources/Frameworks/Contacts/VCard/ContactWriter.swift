import Foundation

/// Makes a card of a contact.
struct ContactWriter {
  /// The year that Apple's cards give a birthday that has none, since version 3.0 requires one.
  private static let omittedYear = 1604

  private(set) var card = [VCardProperty("BEGIN", "VCARD"), VCardProperty("VERSION", "3.0")]
  private let fields: ContactFields
  private let takenGroups: Set<String>
  private var groupCount = 0

  init(_ fields: ContactFields) {
    self.fields = fields
    takenGroups = Set(fields.otherProperties.compactMap(\.group))
    addName()
    addOrganization()
    card += Self.filled(["NICKNAME": fields.nickname, "TITLE": fields.jobTitle, "NOTE": fields.note])
    addLabeledValues()
    addBirthday()
    addPicture()
    card += fields.otherProperties + [VCardProperty("END", "VCARD")]
  }

  private mutating func addName() {
    // The name for display is out of date once its parts have been changed.
    let shown = fields.displayName.flatMap { $0.fullName == fields.fullName ? $0.text : nil }
    card += [
      VCardProperty(
        "N", fields.familyName, fields.givenName, fields.middleName, fields.namePrefix, fields.nameSuffix),
      VCardProperty("FN", shown ?? fields.fullName ?? ""),
    ]
  }

  private mutating func addOrganization() {
    if !fields.departmentName.isEmpty {
      card.append(VCardProperty("ORG", fields.organizationName, fields.departmentName))
    } else if !fields.organizationName.isEmpty {
      card.append(VCardProperty("ORG", fields.organizationName))
    }
    if fields.contactType == .organization { card.append(VCardProperty("X-ABSHOWAS", "COMPANY")) }
  }

  private mutating func addLabeledValues() {
    for number in fields.phoneNumbers { add(VCardProperty("TEL", number.value.stringValue), for: number) }
    for address in fields.emailAddresses {
      add(VCardProperty("EMAIL", address.value.description), for: address)
    }
    for address in fields.urlAddresses {
      // A URL is not text, and other programs would keep the escapes of its commas.
      let link = address.value.description.escaping("\\")
      add(VCardProperty(name: "URL", value: link), for: address)
    }
    for address in fields.postalAddresses {
      let parts = address.value
      let details = Self.filled([
        "X-ABADR": parts.isoCountryCode, "X-APPLE-SUBLOCALITY": parts.subLocality,
        "X-APPLE-SUBADMINISTRATIVEAREA": parts.subAdministrativeArea,
      ])
      add(
        VCardProperty("ADR", "", "", parts.street, parts.city, parts.state, parts.postalCode, parts.country),
        for: address, with: details)
    }
  }

  private mutating func add<Value>(
    _ property: VCardProperty, for labeled: CNLabeledValue<Value>, with details: [VCardProperty] = []
  ) {
    var properties = [property] + details
    let parameters =
      labeled.parameters.isEmpty ? VCardLabels.parameters(for: labeled.label) : labeled.parameters
    properties[0].parameters = parameters
    if let label = labeled.label, label != VCardLabels.label(for: parameters) {
      properties.append(VCardProperty("X-ABLabel", label))
    }
    let group = properties.count > 1 ? newGroup() : nil
    for index in properties.indices { properties[index].group = group }
    card += properties
  }

  private mutating func newGroup() -> String {
    repeat { groupCount += 1 } while takenGroups.contains("item\(groupCount)")
    return "item\(groupCount)"
  }

  private mutating func addBirthday() {
    guard let date = fields.birthday, let month = date.month, let day = date.day else { return }
    var birthday = VCardProperty(
      "BDAY", String(format: "%04ld-%02ld-%02ld", date.year ?? Self.omittedYear, month, day))
    if date.year == nil {
      birthday.parameters = [.init(name: "X-APPLE-OMIT-YEAR", value: "\(Self.omittedYear)")]
    }
    card.append(birthday)
  }

  private mutating func addPicture() {
    guard let data = fields.imageData else { return }
    let signatures: [String: [UInt8]] = ["JPEG": [0xFF, 0xD8], "PNG": [0x89, 0x50], "GIF": [0x47, 0x49]]
    let types = signatures.filter { data.starts(with: $0.value) }.keys
    let parameters: [VCardProperty.Parameter] =
      [.init(name: "ENCODING", value: "b")] + types.map { .init(name: "TYPE", value: $0) }
    card.append(VCardProperty(name: "PHOTO", parameters: parameters, value: data.base64EncodedString()))
  }

  /// Returns a property for each text that is not empty.
  private static func filled(_ texts: KeyValuePairs<String, String>) -> [VCardProperty] {
    texts.filter { !$0.value.isEmpty }.map { VCardProperty($0.key, $0.value) }
  }
}
