@_exported import DragKit
import DragKitSystem
@_exported import DragKitTesting
import Synchronization
@_exported import Testing

/// A value that a test shares with background threads.
final class Shared<Value: Sendable>: Sendable {
  private let storage: Mutex<Value>

  init(_ value: Value) { storage = Mutex(value) }

  var value: Value {
    get { storage.withLock { $0 } }
    set { storage.withLock { $0 = newValue } }
  }

  func update(_ change: (inout Value) -> Void) { storage.withLock { change(&$0) } }
}

struct Oops: Error, CustomStringConvertible {
  var description = "the disk is on fire"
}

/// Waits until a condition holds, and fails the test if it never does.
func eventually(
  isolation: isolated (any Actor)? = #isolation, sourceLocation: SourceLocation = #_sourceLocation,
  _ condition: () -> Bool
) async throws {
  let deadline = ContinuousClock.now + .seconds(60)
  while !condition() {
    try #require(.now < deadline, "The condition never held.", sourceLocation: sourceLocation)
    try await Task.sleep(for: .milliseconds(2))
  }
}

/// Returns the error that `body` throws, and fails the test if it throws none.
func failure<Value>(
  isolation: isolated (any Actor)? = #isolation, sourceLocation: SourceLocation = #_sourceLocation,
  of body: () async throws -> Value
) async throws -> NSError {
  var thrown: NSError?
  do { _ = try await body() } catch { thrown = error as NSError }
  return try #require(thrown, "Nothing was thrown.", sourceLocation: sourceLocation)
}

/// A folder that is deleted with its contents at the end of a test.
final class Scratch: Sendable {
  let url = FileManager.default.temporaryDirectory.appendingPathComponent("dragkit-test-\(UUID())")

  init() throws { try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

  deinit { FilePath(url)?.remove() }

  @discardableResult
  func file(_ name: String, _ contents: Data = Data("contents".utf8)) throws -> URL {
    let file = url.appendingPathComponent(name)
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try contents.write(to: file)
    return file
  }
}

/// The same numbers for the same seed: SplitMix64.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }

  mutating func below(_ limit: Int) -> Int { Int.random(in: 0..<limit, using: &self) }
}

func fixture(_ name: String) throws -> Data {
  try Data(contentsOf: #require(Bundle.module.url(forResource: "Fixtures/\(name)", withExtension: nil)))
}

extension String {
  var bytes: Data { Data(utf8) }
}

extension Data {
  var text: String { String(decoding: self, as: UTF8.self) }
}

extension URL {
  var exists: Bool { FileManager.default.fileExists(atPath: path) }
  var text: String? { try? String(contentsOf: self, encoding: .utf8) }
}

extension CGPoint {
  init(_ x: CGFloat, _ y: CGFloat) { self.init(x: x, y: y) }

  func isNear(_ other: CGPoint) -> Bool { abs(x - other.x) < 0.01 && abs(y - other.y) < 0.01 }
}

extension CGRect {
  init(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) {
    self.init(x: x, y: y, width: width, height: height)
  }
}

extension UIColor {
  /// Whether two colours look alike.
  func resembles(_ other: UIColor, within tolerance: CGFloat = 0.1) -> Bool {
    zip(cgColor.components ?? [], other.cgColor.components ?? []).allSatisfy { abs($0 - $1) <= tolerance }
  }
}

extension UIImage {
  static func filled(_ color: UIColor, width: CGFloat = 60, height: CGFloat = 40, scale: CGFloat = 1)
    -> UIImage
  {
    let format = UIGraphicsImageRendererFormat()
    format.scale = scale
    return UIGraphicsImageRenderer(size: CGSize(width: width, height: height), format: format).image {
      color.setFill()
      $0.fill($0.format.bounds)
    }
  }

  func color(_ x: Int, _ y: Int) -> UIColor {
    let pixel = cgImage!.pixel(x: x, y: y)
    return UIColor(red: pixel.red, green: pixel.green, blue: pixel.blue, alpha: pixel.alpha)
  }
}

extension NSItemProvider {
  convenience init(_ text: String, named name: String? = nil) {
    self.init(object: text as NSString)
    suggestedName = name
  }

  convenience init(_ data: Data, as type: UTType, named name: String? = nil) {
    self.init()
    offer(data, as: type)
    suggestedName = name
  }

  func offer(_ data: Data, as type: UTType, visibility: NSItemProviderRepresentationVisibility = .all) {
    registerDataRepresentation(for: type, visibility: visibility) {
      $0(data, nil)
      return nil
    }
  }

  convenience init(failingAs type: UTType, named name: String? = nil, with error: any Error = Oops()) {
    self.init()
    suggestedName = name
    registerDataRepresentation(for: type) {
      $0(nil, error)
      return nil
    }
  }

  func text() async throws -> String { try await loadObject(ofClass: String.self) }
}

/// A provider of text whose loads finish only when the test says so.
final class SlowSource: Sendable {
  let provider = NSItemProvider()
  let progress = Progress(totalUnitCount: 100)
  let cancelCount = Shared(0)
  private let completion = Shared<(@Sendable (Data?, (any Error)?) -> Void)?>(nil)

  init(type: UTType = .utf8PlainText) {
    progress.cancellationHandler = { [cancelCount] in cancelCount.update { $0 += 1 } }
    provider.registerDataRepresentation(for: type) { [completion, progress] in
      completion.value = $0
      return progress
    }
  }

  var hasStarted: Bool { completion.value != nil }

  func finish(_ text: String = "late") { completion.value?(text.bytes, nil) }
}
