internal import DragKitCGTK
import DragKitItems

/// The formats for which this machine's gdk-pixbuf has a loader.
enum ImageDecoders {
  /// Debian's packages of the loaders that do not come with gdk-pixbuf.
  private static let packages = [
    "image/webp": "webp-pixbuf-loader", "image/avif": "libavif-gdk-pixbuf", "image/heif": "heif-gdk-pixbuf",
    "image/heic": "heif-gdk-pixbuf", "image/jxl": "libjxl-gdk-pixbuf", "image/svg+xml": "librsvg2-common",
    "image/svg+xml-compressed": "librsvg2-common", "image/wmf": "libwmf-0.2-7-gtk",
  ]

  /// The name of the loader for each preferred MIME type. gdk-pixbuf lists them without loading any.
  ///
  /// The last one listed wins, which gives AVIF to libheif: libavif's loader does not report a colour profile.
  private static let loaders: [String: String] = {
    let formats = gdk_pixbuf_get_formats()
    defer { g_slist_free(formats) }
    var loaders: [String: String] = [:]
    for index in 0..<g_slist_length(formats) {
      let format = OpaquePointer(g_slist_nth_data(formats, index))
      guard gdk_pixbuf_format_is_disabled(format) == 0, let name = gdk_pixbuf_format_get_name(format) else {
        continue
      }
      defer { g_free(name) }
      for mimeType in take(gdk_pixbuf_format_get_mime_types(format)) {
        loaders[UTType(mimeType: mimeType)?.preferredMIMEType ?? mimeType] = String(cString: name)
      }
    }
    return loaders
  }()

  /// Returns the name of the loader for a type, or for the format that the type is a variety of.
  static func loader(for type: UTType) -> String? {
    if let own = type.preferredMIMEType.flatMap({ loaders[$0] }) { return own }
    // Many raw formats are varieties of TIFF, whose loader finds at most a thumbnail in them.
    guard !type.conforms(to: .rawImage) else { return nil }
    let formats = [UTType.png, .jpeg, .gif, .tiff, .bmp, .svg, .webP, .heif, .heic]
    return formats.first(where: type.conforms)?.preferredMIMEType.flatMap { loaders[$0] }
  }

  /// Returns whether an image type is worth decoding. One that names no known format is, since its bytes will.
  static func canDecode(_ type: UTType) -> Bool {
    if loader(for: type) != nil { return true }
    return type.preferredFilenameExtension == nil && !type.conforms(to: .rawImage)
  }

  /// Says that a type has no loader, and what to install, as a phrase that can follow a colon.
  static func absence(for type: UTType) -> String {
    let name = type.preferredMIMEType ?? type.identifier
    let advice = packages[name].map { "install \($0) (Debian's name for it)" }
    return
      "there is no decoder for \(name); \(advice ?? "install a gdk-pixbuf loader for it, or load it as data")"
  }

  private static func take(_ strings: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?) -> [String] {
    defer { g_strfreev(strings) }
    return (0..<Int(g_strv_length(strings))).compactMap { strings?[$0] }.map { String(cString: $0) }
  }
}
