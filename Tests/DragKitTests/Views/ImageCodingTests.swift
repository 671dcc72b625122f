import DragKitPixels

@Suite struct ImageCodingTests {
  /// An image of 700 by 800 pixels is worked on in several bands.
  private static func image(_ width: Int, _ height: Int, pixel: (_ x: Int, _ y: Int) -> UInt32) throws
    -> CGImage
  {
    let image = CGImage(width: width, height: height) { grid in
      for y in 0..<height {
        for x in 0..<width { grid[row: y][x] = pixel(x, y) }
      }
    }
    return try #require(image)
  }

  /// Opaque stripes of noise, ramps and flat colour, which call for each of PNG's filters.
  private static func varied(x: Int, y: Int) -> UInt32 {
    let noise = UInt32(truncatingIfNeeded: ((x &* 7919 &+ y) &* (y &* 104_729 &+ x) &* 2_654_435_761) >> 12)
    let colors = [
      noise, UInt32(x), UInt32(y), noise & 0x03_0303, UInt32(x * y / 9), 0x80_8080 + noise & 0x0F_0F0F, 0,
    ]
    return 0xFF00_0000 | colors[y / 5 % colors.count]
  }

  private static func throughPNG(_ image: CGImage) -> Data? {
    UIImage(cgImage: image).pngData().flatMap { UIImage(data: $0) }?.cgImage?.dataProvider?.data
  }

  /// Returns a JPEG file with a segment put in after its start.
  private static func inserting(_ marker: UInt8, _ contents: Data, in file: Data) -> Data {
    let length = contents.count + 2
    return file.prefix(2) + [0xFF, marker, UInt8(length >> 8), UInt8(length & 255)] + contents
      + file.dropFirst(2)
  }

  private static func marked(orientation: UInt8, _ file: Data) -> Data {
    let entry: [UInt8] = [1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0]
    return inserting(0xE1, "Exif\0\0MM\0*\0\0\0\u{8}\0\u{1}".bytes + entry + [0, 0, 0, 0], in: file)
  }

  @Test(
    "opaque pixels come back from PNG exactly", arguments: [(1, 1), (1, 40), (333, 1), (67, 70), (700, 800)])
  func opaquePNG(width: Int, height: Int) throws {
    let image = try Self.image(width, height, pixel: Self.varied)
    #expect(Self.throughPNG(image) == image.dataProvider?.data)
  }

  @Test("every level under every alpha comes back from PNG exactly")
  func translucentPNG() throws {
    let image = try Self.image(256, 256) { level, alpha in
      UInt32(alpha << 24 | min(level, alpha) << 16 | (level % (alpha + 1)) << 8 | alpha / 2)
    }
    #expect(Self.throughPNG(image) == image.dataProvider?.data)
  }

  @Test("one translucent pixel at the very end is kept")
  func lastPixel() throws {
    let image = try Self.image(9, 9) { $0 + $1 == 16 ? 0xFE00_0000 : 0xFF00_0000 }
    #expect(Self.throughPNG(image) == image.dataProvider?.data)
  }

  @Test("a PNG file of several chunks comes back exactly")
  func longPNG() throws {
    var chance = SystemRandomNumberGenerator()
    let image = try Self.image(700, 800) { _, _ in 0xFF00_0000 | chance.next() }
    #expect(Self.throughPNG(image) == image.dataProvider?.data)
  }

  @Test("a translucent TIFF file has the colours of the same picture as PNG")
  func translucentTIFF() throws {
    let png = try #require(UIImage(data: fixture("translucent.png"))?.cgImage?.dataProvider?.data)
    #expect(try UIImage(data: fixture("translucent.tiff"))?.cgImage?.dataProvider?.data == png)
  }

  @Test("JPEG files of each kind are read", arguments: ["progressive.jpg", "cmyk.jpg"])
  func kinds(name: String) throws {
    let image = try #require(UIImage(data: fixture(name)))
    #expect(image.color(4, 8).resembles(.red))
    #expect(image.color(28, 8).resembles(.blue))
  }

  @Test(
    "PNG files of 16 bits a channel or in grey are read to their last pixel",
    arguments: [("deep.png", 1), ("deep-gray.png", 1), ("gray-clear.png", 0.5)] as [(String, CGFloat)])
  func kindsOfPNG(name: String, alpha: CGFloat) throws {
    let image = try #require(UIImage(data: fixture(name)))
    #expect(image.color(2, 2).resembles(UIColor(red: 0.5, green: 0.5, blue: 0.5, alpha: alpha), within: 0.02))
  }

  @Test("a JPEG file that is cut short anywhere is refused", arguments: ["progressive.jpg", "gray.jpg"])
  func cutShort(name: String) throws {
    let file = try fixture(name)
    #expect((0..<file.count).filter { UIImage(data: file.prefix($0)) != nil } == [])
  }

  @Test("no band of a JPEG file that cannot be decoded is worked on")
  func failedBands() {
    #expect(throws: (any Error).self) {
      try CGImage(width: 700, height: 800) { grid in
        try grid.fill(decodingJPEG: fixture("gray.jpg")) { Issue.record("The rows \($0) were handed on.") }
      }
    }
  }

  @Test("more large JPEG files than there are cores are turned at once", .timeLimit(.minutes(1)))
  func manyAtOnce() throws {
    let plain = try #require(
      UIImage(cgImage: Self.image(700, 800, pixel: Self.varied)).jpegData(compressionQuality: 0.5))
    let file = Self.marked(orientation: 6, plain)
    DispatchQueue.concurrentPerform(iterations: ProcessInfo.processInfo.activeProcessorCount * 4) { _ in
      #expect(UIImage(data: file)?.size.width == 800)
    }
  }

  @Test("a grey JPEG file is opaque grey")
  func gray() throws {
    #expect(
      UIImage(data: try fixture("gray.jpg"))?.color(4, 8).resembles(
        UIColor(red: 0.5, green: 0.5, blue: 0.5, alpha: 1)) == true)
  }

  @Test(
    "each EXIF orientation puts the stored top left corner where it belongs",
    arguments: [
      (1, 0, 0), (2, 99, 0), (3, 99, 39), (4, 0, 39), (5, 0, 0), (6, 39, 0), (7, 39, 99), (8, 0, 99),
      (9, 0, 0),
    ])
  func orientation(number: UInt8, x: Int, y: Int) throws {
    let stored = try Self.image(100, 40) { $0 < 16 && $1 < 16 ? 0xFFFF_0000 : 0xFF00_00FF }
    let file = try #require(UIImage(cgImage: stored).jpegData(compressionQuality: 1))
    let image = try #require(UIImage(data: Self.marked(orientation: number, file)))
    #expect(image.size.width == ((5...8).contains(number) ? 40 : 100))
    #expect(image.color(x, y).resembles(.red))
  }

  @Test("a JPEG file for printing is turned too")
  func turnedCMYK() throws {
    #expect(UIImage(data: Self.marked(orientation: 6, try fixture("cmyk.jpg")))?.size.width == 16)
  }

  @Test("a large image that is turned and turned back is the same")
  func turningBack() throws {
    let image = try Self.image(700, 800, pixel: Self.varied)
    #expect(image.turned(from: .left)?.turned(from: .right)?.dataProvider?.data == image.dataProvider?.data)
  }

  @Test("every band of a large JPEG file is put in its place", arguments: 2...8 as ClosedRange<UInt8>)
  func turnedBands(number: UInt8) throws {
    let stored = try Self.image(700, 800, pixel: Self.varied)
    let file = try #require(UIImage(cgImage: stored).jpegData(compressionQuality: 0.9))
    let plain = try #require(UIImage(data: file)?.cgImage)
    let turned = try #require(UIImage(data: Self.marked(orientation: number, file))?.cgImage)
    let undoing: PixelOrientation? = number == 6 ? .left : number == 8 ? .right : .init(rawValue: Int(number))
    #expect(undoing.flatMap(turned.turned)?.dataProvider?.data == plain.dataProvider?.data)
  }

  @Test("a profile in pieces that are out of order is applied to every row of a large JPEG file")
  func profileInPieces() throws {
    // This is sRGB's green, in Display P3.
    let stored = try Self.image(700, 800) { _, _ in 0xFF75_FB4C }
    var file = try #require(UIImage(cgImage: stored).jpegData(compressionQuality: 1))
    let profile = try fixture("p3.icc")
    file = Self.inserting(0xE2, "ICC_PROFILE\0\u{1}\u{2}".bytes + profile.prefix(200), in: file)
    file = Self.inserting(0xE2, "ICC_PROFILE\0\u{2}\u{2}".bytes + profile.dropFirst(200), in: file)
    let image = try #require(UIImage(data: file))
    #expect((0..<800).filter { !image.color(699, $0).resembles(.green) } == [])
  }

  @Test(
    "a JPEG file with a damaged table gives an error that says so", arguments: ["plain.jpg", "swapped.jpg"])
  func damaged(name: String) async throws {
    let file = Self.inserting(0xDB, Data(repeating: 0x0F, count: 65), in: try fixture(name))
    let error = try await failure {
      try await NSItemProvider(file, as: .jpeg).loadObject(ofClass: UIImage.self)
    }
    #expect(error.localizedDescription.contains("cannot be decoded (Bogus DQT"))
  }

  @Test("halving takes the mean of four pixels")
  func halving() throws {
    let image = try Self.image(2, 2) { $0 == $1 ? 0xFFFF_8000 : 0x0100_0001 }
    let mean = try Self.image(1, 1) { _, _ in 0x8080_4001 }
    #expect(image.reduced(toAtLeast: .zero).dataProvider?.data == mean.dataProvider?.data)
  }
}
