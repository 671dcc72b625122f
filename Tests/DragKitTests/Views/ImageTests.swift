@Suite struct ImageTests {
  // Each fixture is stored as 32 by 16 pixels, red on the left and blue on the right.
  @Test(
    "the formats that GDK reads are decoded",
    arguments: ["plain.png", "plain.jpg", "plain.gif", "plain.bmp", "plain.tiff"])
  func formats(name: String) throws {
    let image = try #require(UIImage(data: fixture(name)))
    #expect(image.size == CGSize(width: 32, height: 16))
    #expect(image.color(4, 8).resembles(.red) && image.color(28, 8).resembles(.blue))
  }

  @Test("EXIF orientation turns the pixels upright", arguments: ["turned.jpg", "turned.png", "turned.tiff"])
  func orientation(name: String) throws {
    let image = try #require(UIImage(data: fixture(name)))
    #expect(image.size == CGSize(width: 16, height: 32))
    #expect(image.color(8, 4).resembles(.red) && image.color(8, 28).resembles(.blue))
  }

  @Test("an empty, cut or corrupt image gives an error that names the cause")
  func badImages() async throws {
    let cases = [
      (Data(), "is empty"), ("not a picture".bytes, "cannot be decoded"),
      (try fixture("plain.jpg").dropLast(6), "cut short"),
      (try fixture("plain.png").dropLast(24), "cut short"), (try fixture("vast.png"), "imagePixels"),
    ]
    for (data, cause) in cases {
      let error = try await failure {
        try await NSItemProvider(data, as: .image, named: "p").loadObject(ofClass: UIImage.self)
      }
      #expect(
        error.localizedDescription.hasPrefix("Could not load \"p\" as UIImage")
          && error.localizedDescription.contains(cause))
      #expect(UIImage(data: data) == nil)
    }
    #expect(
      try await failure { try await NSItemProvider(object: UIImage()).loadDataRepresentation(for: .png) }.code
        == -1000)
  }

  @Test("an image read from a file is dragged as that file, and can still be had in other formats")
  func original() async throws {
    let file = try fixture("plain.jpg")
    let provider = NSItemProvider(object: try #require(UIImage(data: file)))
    #expect(try await provider.loadDataRepresentation(for: .image) == file)
    #expect(
      try await UIImage(data: provider.loadDataRepresentation(for: .png))?.color(4, 8).resembles(.red) == true
    )
  }

  @Test("JPEG turns what is clear to white, and cropping keeps the right pixels")
  func encodingAndCropping() throws {
    let jpeg = try #require(UIImage.filled(.clear).jpegData(compressionQuality: 0.8))
    #expect(UIImage(data: jpeg)?.color(5, 5).resembles(.white) == true)
    let right = try #require(
      UIImage(data: fixture("plain.png"))?.cgImage?.cropping(to: CGRect(16, 0, 100, 4)))
    #expect(right.width == 16 && right.height == 4 && UIImage(cgImage: right).color(0, 0) == .blue)
  }

  @Test("a file's name gives its scale, and a named image needs no extension")
  func files() throws {
    let scratch = try Scratch()
    let sharp = try scratch.file("dot@2x.png", fixture("plain.png"))
    #expect(UIImage(contentsOfFile: sharp.path)?.size == CGSize(width: 16, height: 8))
    #expect(UIImage(named: "Fixtures/plain", in: .module)?.size == CGSize(width: 32, height: 16))
    #expect(UIImage(named: "absent") == nil)
  }

  @Test("paths, gradients and text draw into a renderer")
  func drawing() throws {
    let gradient = try #require(
      CGGradient(colorsSpace: nil, colors: [UIColor.black.cgColor, UIColor.white.cgColor], locations: nil))
    let image = UIGraphicsImageRenderer(size: CGSize(width: 100, height: 100)).image { context in
      context.cgContext.drawLinearGradient(gradient, start: .zero, end: CGPoint(50, 0), options: [])
      UIColor.red.setFill()
      UIBezierPath(ovalIn: CGRect(60, 0, 40, 40)).fill()
      "█".draw(
        at: CGPoint(60, 50),
        withAttributes: [.font: UIFont.systemFont(ofSize: 40), .foregroundColor: UIColor.blue])
    }
    #expect(image.color(25, 90).resembles(.gray) && image.color(55, 90) == .clear)
    #expect(image.color(80, 20) == .red && image.color(61, 1) == .clear && image.color(70, 75) == .blue)
  }

  @Test("a path knows its bounds and what it contains")
  func paths() {
    let half = UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi, clockwise: true)
    #expect(half.bounds.origin.isNear(CGPoint(-10, 0)) && abs(half.bounds.height - 10) < 0.01)
    let card = UIBezierPath(roundedRect: CGRect(0, 0, 40, 20), cornerRadius: 10)
    #expect(
      card.bounds == CGRect(0, 0, 40, 20) && card.contains(CGPoint(20, 1)) && !card.contains(CGPoint(1, 1)))
  }

  @Test @MainActor func `a pattern colour tiles a background`() {
    let tile = UIGraphicsImageRenderer(size: CGSize(width: 20, height: 20)).image { context in
      UIColor.red.setFill()
      context.fill(CGRect(0, 0, 10, 20))
      UIColor.blue.setFill()
      context.fill(CGRect(10, 0, 10, 20))
    }
    let stage = Stage()
    stage.target.backgroundColor = UIColor(patternImage: tile)
    #expect(stage.driver.color(at: CGPoint(45, 45), in: stage.target) == .red)
    #expect(stage.driver.color(at: CGPoint(55, 45), in: stage.target) == .blue)
  }

  @Test(
    "an image is turned upright from its orientation",
    arguments: [
      (UIImage.Orientation.up, 0, 0), (.down, 3, 1), (.left, 0, 3), (.right, 1, 0), (.upMirrored, 3, 0),
      (.downMirrored, 0, 1), (.leftMirrored, 0, 0), (.rightMirrored, 1, 3),
    ])
  func orientation(orientation: UIImage.Orientation, cornerX: Int, cornerY: Int) throws {
    let marked = CGImage(covering: CGRect(0, 0, 4, 2), scale: 1, style: .light) { context in
      context.setFillColor(UIColor.red.cgColor)
      context.fill(CGRect(0, 0, 1, 1))
    }
    let image = UIImage(cgImage: try #require(marked), scale: 1, orientation: orientation)
    let isOnItsSide = [.left, .right, .leftMirrored, .rightMirrored].contains(orientation)
    #expect(image.size == (isOnItsSide ? CGSize(width: 2, height: 4) : CGSize(width: 4, height: 2)))
    #expect(image.color(cornerX, cornerY).resembles(.red))
  }
}
