import DragKitGeometry
import Foundation

/// A view that shows an image. It takes no input until `isUserInteractionEnabled` is set.
open class UIImageView: UIView {
  /// The image, which is fitted to the view by ``UIView/contentMode``.
  open var image: UIImage? {
    didSet {
      guard image !== oldValue else { return }
      setNeedsDisplay()
      invalidateIntrinsicContentSize()
    }
  }

  /// Creates a view of the image's size.
  public init(image: UIImage?) {
    self.image = image
    super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    isUserInteractionEnabled = false
  }

  public override init(frame: CGRect) {
    super.init(frame: frame)
    isUserInteractionEnabled = false
  }

  public required init?(coder: NSCoder) {
    super.init(coder: coder)
    isUserInteractionEnabled = false
    coder.finishDecoding(self, as: UIImageView.self)
  }

  open override var intrinsicContentSize: CGSize { image?.size ?? super.intrinsicContentSize }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { image?.size ?? .zero }

  package func renderContents(in rect: CGRect, pass: inout RenderPass) -> RenderNode? {
    let variant = pass.traits.userInterfaceStyle == .dark ? image?.dark : nil
    guard let image, let pixels = (variant ?? image).cgImage else { return nil }
    let area = contentMode.frame(for: image.size, in: rect)
    let node = RenderNode.image(pixels.fitted(to: area.size.scaled(by: pass.traits.displayScale)), in: area)
    guard image.renderingMode == .alwaysTemplate, let tint = pass.resolve(tintColor.cgColor) else {
      return node
    }
    return node?.tinted(tint)
  }
}

extension UIImageView: ContentRendering {}
