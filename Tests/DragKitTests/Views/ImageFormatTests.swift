import DragKitSystem

/// Each picture is 32 by 16 pixels, and shows red on the left and blue on the right.
@Suite struct ImageFormatTests {
  private static let drawing = """
    <svg xmlns="http://www.w3.org/2000/svg" width="32" height="16"><path d="M0 0h16v16H0" fill="red"/></svg>
    """

  private static func provider(of name: String) throws -> NSItemProvider {
    let type = try #require(UTType(filenameExtension: FileName(name).filenameExtension))
    return NSItemProvider(try fixture(name), as: type)
  }

  /// Leaves the process with only the loaders that are built into gdk-pixbuf.
  private static func hideLoaders() { setenv("GDK_PIXBUF_MODULE_FILE", "/dev/null", 1) }

  @Test(
    "a format with a loader is promised and loads",
    arguments: ["plain.webp", "lossless.webp", "plain.avif", "plain.heic", "plain.tga"])
  func withLoader(name: String) async throws {
    let provider = try Self.provider(of: name)
    #expect(provider.canLoadObject(ofClass: UIImage.self))
    #expect(try await provider.loadObject(ofClass: UIImage.self).color(4, 8).resembles(.red))
  }

  @Test("a format with no loader is not promised, and its error says so", arguments: ["xcf", "nef"])
  func withoutLoader(filenameExtension: String) async throws {
    let provider = NSItemProvider("x".bytes, as: try #require(UTType(filenameExtension: filenameExtension)))
    #expect(!provider.canLoadObject(ofClass: UIImage.self))
    let error = try await failure { try await provider.loadObject(ofClass: UIImage.self) }
    #expect(error.localizedDescription.contains("there is no decoder for image/x-"))
    #expect(error.code == NSItemProvider.ErrorCode.unavailableCoercionError.rawValue)
  }

  @Test("a load passes over a format with no loader")
  func passingOver() async throws {
    let provider = NSItemProvider("x".bytes, as: try #require(UTType(filenameExtension: "xcf")))
    provider.offer(try fixture("plain.webp"), as: .webP)
    #expect(try await provider.loadObject(ofClass: UIImage.self).size.width == 32)
  }

  @Test("the bytes decide the format of a misnamed picture")
  func misnamed() async throws {
    let provider = NSItemProvider(try fixture("plain.webp"), as: .jpeg)
    #expect(try await provider.loadObject(ofClass: UIImage.self).size.width == 32)
  }

  @Test("on a machine without a loader, its format is not promised and the error names the package")
  func missingPackage() async {
    await #expect(processExitsWith: .success) {
      Self.hideLoaders()
      let packages = ["webp": "webp-pixbuf-loader", "avif": "libavif-gdk-pixbuf", "heic": "heif-gdk-pixbuf"]
      for (format, package) in packages {
        let typed = try Self.provider(of: "plain.\(format)")
        #expect(!typed.canLoadObject(ofClass: UIImage.self))
        for provider in [typed, NSItemProvider(try fixture("plain.\(format)"), as: .image)] {
          let error = try await failure { try await provider.loadObject(ofClass: UIImage.self) }
          #expect(error.localizedDescription.contains("install \(package)"))
        }
      }
    }
  }

  @Test("the limit on pixels is exact in each common format, before any loader is asked")
  func limitFromHeaders() async {
    await #expect(processExitsWith: .success) {
      Self.hideLoaders()
      TransferLimits.current.imagePixels = 511
      let names = ["png", "jpg", "gif", "bmp", "tiff", "webp", "avif"].map { "plain.\($0)" }
      for name in names + ["lossless.webp", "swapped.webp"] {
        // Only the header is left of a format whose loader cannot be hidden.
        var file = try fixture(name)
        if name == "plain.png" { file = file.prefix(33) + file.suffix(12) }
        let provider = NSItemProvider(file, as: .image)
        let error = try await failure { try await provider.loadObject(ofClass: UIImage.self) }
        #expect(error.localizedDescription.contains("512 pixels is over the limit"), "\(name)")
      }
    }
  }

  @Test(
    "a file that ends within its header is refused",
    arguments: ["plain.jpg", "plain.bmp", "swapped.tiff", "swapped.webp", "swapped.avif"])
  func cutHeader(name: String) throws {
    let file = try fixture(name)
    #expect((1..<54).filter { UIImage(data: file.prefix($0)) != nil } == [])
  }

  @Test("a vast drawing is over the limit")
  func vastDrawing() async throws {
    let vast = Self.drawing.replacing(#"width="32" height="16""#, with: #"width="30000" height="30000""#)
    let provider = NSItemProvider(vast.bytes, as: .svg)
    let error = try await failure { try await provider.loadObject(ofClass: UIImage.self) }
    #expect(LoadFailure(error) == .overLimit)
  }

  @Test(
    "an SVG file loads whatever comes before its root",
    arguments: ["", "\u{FEFF}", "\n  ", #"<?xml version="1.0"?>"#])
  func longComment(start: String) throws {
    let comment = "<!-- \(String(repeating: "licence ", count: 2000)) -->"
    let image = try #require(UIImage(data: (start + comment + Self.drawing).bytes))
    #expect(image.color(4, 8) == .red)
  }

  @Test("a compressed SVG file loads")
  func compressedDrawing() async throws {
    #expect(try await Self.provider(of: "plain.svgz").loadObject(ofClass: UIImage.self).color(4, 8) == .red)
  }

  // These store blue on the left, under a profile whose red and blue primaries have changed places.
  @Test("a colour profile is applied", arguments: ["png", "jpg", "tiff", "webp", "avif", "heic"])
  func profile(format: String) throws {
    let image = try #require(UIImage(data: fixture("swapped.\(format)")))
    #expect(image.color(4, 8).resembles(.red))
    #expect(image.color(28, 8).resembles(.blue))
  }

  @Test("a colour profile leaves alpha alone")
  func profileWithAlpha() throws {
    let image = try #require(UIImage(data: fixture("swapped-clear.png")))
    #expect(image.color(1, 1).resembles(UIColor(red: 1, green: 0, blue: 0, alpha: 0.5)))
  }

  @Test("a grey profile is applied")
  func grayProfile() throws {
    let image = try #require(UIImage(data: fixture("linear-gray.png")))
    #expect(image.color(3, 3).resembles(UIColor(red: 0.74, green: 0.74, blue: 0.74, alpha: 1), within: 0.02))
  }

  @Test("a damaged profile is ignored")
  func damagedProfile() throws {
    var file = try fixture("swapped.webp")
    file.replaceSubrange(try #require(file.range(of: "acsp".bytes)), with: "oops".bytes)
    #expect(try #require(UIImage(data: file)).color(4, 8).resembles(.blue))
  }

  @Test("a picture with a profile is dragged on as the file that it was")
  func profileIsKept() async throws {
    let file = try fixture("swapped.webp")
    let provider = NSItemProvider(object: try #require(UIImage(data: file)))
    #expect(try await provider.loadDataRepresentation(for: .webP) == file)
  }

  @Test("an sRGB profile costs no pass over the pixels")
  func standardProfile() throws {
    #expect(ColorConversion.needed(for: try fixture("srgb.icc")) == nil)
    #expect(ColorConversion.needed(for: try fixture("swapped.icc")) != nil)
  }

  @Test("a profile of curves and a matrix is applied from a table", arguments: ["p3.icc", "swapped.icc"])
  func tabledProfile(name: String) throws {
    #expect(ColorConversion.needed(for: try fixture(name))?.table != nil)
  }
}
