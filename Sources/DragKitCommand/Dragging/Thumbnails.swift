import DragKit

/// Small pictures of the image files that come into sight, made one at a time in the background.
@MainActor
final class Thumbnails {
  private nonisolated static let size = CGSize(width: 96, height: 96)

  /// Is called when there is another picture.
  var onLoad: (() -> Void)?
  /// An inner `nil` is a picture that has been asked for, or that could not be made.
  private var pictures: [NSItemProvider: UIImage?] = [:]
  private var latestTask: Task<Void, Never>?

  /// Returns an item's picture, or else starts making it if it can have one.
  func picture(of provider: NSItemProvider) -> UIImage? {
    if let known = pictures[provider] { return known }
    pictures[provider] = .some(nil)
    guard provider.canLoadObject(ofClass: UIImage.self) else { return nil }
    latestTask = Task { [previous = latestTask] in
      await previous?.value
      let whole = try? await provider.loadObject(ofClass: UIImage.self)
      pictures[provider] = whole?.cgImage.map { UIImage(cgImage: $0.reduced(toAtLeast: Self.size)) }
      onLoad?()
    }
    return nil
  }
}
