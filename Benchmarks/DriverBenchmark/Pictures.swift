// Each work is on the picture whose path is the first argument.
import DragKit
import DragKitCGTK
import DragKitTesting

/// Times a picture's way out as PNG, from the drop until another program has the file, and gives its size in kB.
@MainActor func timeEncoding() async throws -> [String: Double] {
  let pixels = try givenPixels()
  let (driver, view) = show(UIImage(cgImage: pixels))
  let drag = try driver.lift(view)
  var file = Data()
  let time = try await milliseconds(of: 1) { _ in
    file = try await drag.dropOnOtherProgram(reading: "image/png")
  }
  precondition(download(decode(file)) == pixels.dataProvider?.data, "The pixels have changed.")

  let texture = texture(of: pixels)
  var saved: OpaquePointer?
  let peerTime = await milliseconds(of: 1) { _ in saved = gdk_texture_save_to_png_bytes(texture) }
  return [
    "DragKit": time, "GTK": peerTime, "DragKit's kB": Double(file.count) / 1000,
    "GTK's kB": Double(g_bytes_get_size(saved)) / 1000,
  ]
}

/// Times the loading of a dropped file's bytes as an image that is ready to be shown at any size.
@MainActor func timeDecoding() async throws -> [String: Double] {
  let file = try Data(contentsOf: givenFile)
  let type = UTType(filenameExtension: givenFile.pathExtension) ?? .image
  let provider = NSItemProvider(item: file as NSData, typeIdentifier: type.identifier)
  var (image, texture): (UIImage?, OpaquePointer?)
  let time = try await milliseconds(of: 1) { _ in image = try await provider.loadObject(ofClass: UIImage.self)
  }
  let peerTime = await milliseconds(of: 1) { _ in texture = decode(file) }

  // GTK neither turns a picture nor converts its colours, so of the others only the sums or the counts can agree.
  let (ours, theirs) = (image?.cgImage?.dataProvider?.data ?? Data(), download(texture))
  switch givenFile.deletingPathExtension().lastPathComponent {
  case "turned":
    precondition(ours != theirs && sum(of: ours) == sum(of: theirs), "The picture was not turned.")
  case let name where name.contains("profile"):
    precondition(
      ours.count == theirs.count && sum(of: ours) != sum(of: theirs), "The profile was not applied.")
  default: precondition(ours == theirs, "The pixels differ from GTK's.")
  }
  return ["DragKit": time, "GTK": peerTime]
}

/// Times what an app does with a photo between a drop and a drag.
@MainActor func timeEditing() async throws -> [String: Double] {
  let pixels = try givenPixels()
  let photo = UIImage(cgImage: pixels)
  var times: [String: Double] = [:]
  @MainActor func time(_ name: String, giving size: CGSize, _ work: @MainActor () throws -> UIImage?)
    async rethrows
  {
    var result: UIImage?
    times[name] = try await milliseconds(of: 1) { _ in result = try work() }
    precondition(result?.size == size, "\(name) went wrong.")
  }

  var edited = UIImage()
  await time("a photo drawn on in a renderer", giving: photo.size) {
    edited = UIGraphicsImageRenderer(size: photo.size, format: photo.imageRendererFormat).image { context in
      photo.draw(at: .zero)
      context.cgContext.strokeEllipse(in: context.format.bounds)
    }
    return edited
  }
  await time("a photo turned", giving: CGSize(width: photo.size.height, height: photo.size.width)) {
    UIImage(cgImage: pixels, orientation: .right)
  }
  let part = CGRect(x: 10, y: 10, width: pixels.width - 20, height: pixels.height - 20)
  await time("a photo cropped", giving: part.size) { pixels.cropping(to: part).map { UIImage(cgImage: $0) } }
  let small = CGSize(width: 200, height: 150)
  await time("a thumbnail", giving: small) { photo.preparingThumbnail(of: small) }
  times["a new photo shown and lifted"] = try await milliseconds(of: 1) { _ in
    let (driver, view) = show(edited)
    _ = try driver.lift(view)
    _ = driver.snapshot()
  }
  var jpeg: Data?
  times["jpegData"] = await milliseconds(of: 1) { _ in jpeg = photo.jpegData(compressionQuality: 0.9) }
  precondition(jpeg.flatMap { UIImage(data: $0) }?.size == photo.size, "The JPEG file is wrong.")

  let pixbuf = gdk_pixbuf_new_from_file(givenFile.path, nil)
  times["a JPEG from gdk-pixbuf"] = await milliseconds(of: 1) { _ in
    var (keys, values) = ([g_strdup("quality"), nil], [g_strdup("90"), nil])
    var (buffer, count): (UnsafeMutablePointer<CChar>?, gsize) = (nil, 0)
    gdk_pixbuf_save_to_bufferv(pixbuf, &buffer, &count, "jpeg", &keys, &values, nil)
  }
  let file = try Data(contentsOf: givenFile)
  times["its decoding by GTK"] = await milliseconds(of: 1) { _ in _ = decode(file) }
  return times
}

private var givenFile: URL { URL(fileURLWithPath: CommandLine.arguments[1]) }

/// Returns the picture with no memory of its file, as after an edit.
private func givenPixels() throws -> CGImage {
  guard let image = UIImage(data: try Data(contentsOf: givenFile))?.cgImage,
    let copy = image.cropping(to: CGRect(x: 0, y: 0, width: image.width, height: image.height))
  else { fatalError("\(givenFile.path) is no picture.") }
  return copy
}

@MainActor private func show(_ image: UIImage) -> (DragDriver, UIView) {
  let controller = UIViewController()
  let view = UIImageView(image: image)
  view.frame = CGRect(x: 0, y: 0, width: 400, height: 300)
  view.isUserInteractionEnabled = true
  view.draggable(image)
  controller.view.addSubview(view)
  return (DragDriver(controller), view)
}

private func sum(of pixels: Data) -> Int { pixels.withUnsafeBytes { $0.reduce(0) { $0 + Int($1) } } }

// The program ends soon, so GTK's objects are not freed.

private func decode(_ file: Data) -> OpaquePointer? {
  file.withUnsafeBytes {
    gdk_texture_new_from_bytes(g_bytes_new_static($0.baseAddress, gsize($0.count)), nil)
  }
}

private func texture(of image: CGImage) -> OpaquePointer? {
  let bytes = image.dataProvider?.data?.withUnsafeBytes { g_bytes_new($0.baseAddress, gsize($0.count)) }
  return gdk_memory_texture_new(
    Int32(image.width), Int32(image.height), GDK_MEMORY_B8G8R8A8_PREMULTIPLIED, bytes,
    gsize(image.bytesPerRow))
}

private func download(_ texture: OpaquePointer?) -> Data {
  let stride = Int(gdk_texture_get_width(texture)) * 4
  let count = stride * Int(gdk_texture_get_height(texture))
  let memory = UnsafeMutablePointer<UInt8>.allocate(capacity: count)
  gdk_texture_download(texture, memory, gsize(stride))
  return Data(bytesNoCopy: memory, count: count, deallocator: .free)
}
