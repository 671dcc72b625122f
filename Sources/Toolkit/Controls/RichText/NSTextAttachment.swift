import DragKitGeometry
import DragKitViews
import Foundation
import Synchronization

/// A picture that stands in text as one character. Set it up before the text is shown.
///
///     text.append(NSAttributedString(attachment: NSTextAttachment(image: photo)))
open class NSTextAttachment: NSObject, @unchecked Sendable {
  /// The character that stands for an attachment.
  public static var character: Int { 0xFFFC }

  private let workaround = CFEqualWorkaround()
  // The class is open, so the compiler cannot tell that this lock makes it safe to share.
  private let state = Mutex<(image: UIImage?, bounds: CGRect)>((nil, .zero))

  public override init() {}

  /// Creates an attachment that shows an image at its own size.
  public convenience init(image: UIImage) {
    self.init()
    self.image = image
  }

  /// The picture.
  public var image: UIImage? {
    get { state.withLock { $0.image } }
    set { state.withLock { $0.image = newValue } }
  }

  /// The picture's size, and in `origin.y` its height above the baseline. With no size, it has its own.
  public var bounds: CGRect {
    get { state.withLock { $0.bounds } }
    set { state.withLock { $0.bounds = newValue.bounded } }
  }

  /// The size at which the picture is shown where there is room.
  package var size: CGSize { bounds.isEmpty ? image?.size ?? .zero : bounds.size }
}

extension NSAttributedString {
  /// Creates a text that is one attachment.
  public convenience init(attachment: NSTextAttachment) {
    self.init(string: RichText.attachmentCharacter, attributes: [.attachment: attachment])
  }
}
