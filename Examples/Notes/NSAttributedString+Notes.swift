import SampleKit

extension NSAttributedString {
  @MainActor static var trip: NSAttributedString {
    let photo = Artwork.landscape(2, size: CGSize(width: 180, height: 120))
    return joining([
      heading("A weekend in the hills"),
      words("Take the "),
      words("early train", [.font: UIFont.boldSystemFont(ofSize: 17)]),
      words(", and keep "),
      words("the map", [.link: "https://example.org/map"]),
      words(" at hand. Select some words and drag them. They move within a note, and Ctrl copies them.\n"),
      NSAttributedString(attachment: NSTextAttachment(image: photo)),
      words(
        "\nPictures and links lift without being selected.", [.font: UIFont.italicSystemFont(ofSize: 17)]),
    ])
  }

  @MainActor static var packing: NSAttributedString {
    joining([
      heading("Packing"),
      words("Boots, a flask and "),
      words("the red coat", [.foregroundColor: UIColor.systemRed]),
      words(".\nخريطة وبوصلة\n"),
    ])
  }

  private static func heading(_ text: String) -> NSAttributedString {
    words(text + "\n", [.font: UIFont.boldSystemFont(ofSize: 22)])
  }

  private static func words(_ text: String, _ attributes: [Key: Any] = [:]) -> NSAttributedString {
    NSAttributedString(string: text, attributes: attributes)
  }

  private static func joining(_ parts: [NSAttributedString]) -> NSAttributedString {
    let whole = NSMutableAttributedString(string: "")
    parts.forEach(whole.append)
    return whole
  }
}
