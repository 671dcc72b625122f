/// Where lines of text sit between the margins.
public enum NSTextAlignment: Int, Sendable {
  case left, center, right, justified
  /// At the side where the text's own script begins.
  case natural
}

/// What becomes of text that does not fit.
public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}
