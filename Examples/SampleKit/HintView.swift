/// Tells the user what to do with an empty place: a dashed tray, a title and a line of advice.
public final class HintView: UIView {
  private let tray = CAShapeLayer()
  private let arrow = CAShapeLayer()
  private let title: UILabel
  private let advice: UILabel

  public init(_ title: String, advice: String) {
    self.title = UILabel(title, size: 19, weight: .semibold, alignment: .center)
    self.advice = UILabel(advice, size: 14, color: .secondaryLabel, alignment: .center)
    super.init(frame: .zero)
    isUserInteractionEnabled = false
    autoresizingMask = [.flexibleWidth, .flexibleHeight]
    self.advice.numberOfLines = 0

    tray.path =
      UIBezierPath(roundedRect: CGRect(x: -44, y: -34, width: 88, height: 68), cornerRadius: 14).cgPath
    tray.lineDashPattern = [7, 7]
    let shape = UIBezierPath()
    shape.move(to: CGPoint(x: 0, y: -14))
    shape.addLine(to: CGPoint(x: 0, y: 13))
    shape.move(to: CGPoint(x: -11, y: 3))
    shape.addLine(to: CGPoint(x: 0, y: 14))
    shape.addLine(to: CGPoint(x: 11, y: 3))
    arrow.path = shape.cgPath
    for (line, width): (CAShapeLayer, CGFloat) in [(tray, 2), (arrow, 3)] {
      line.fillColor = nil
      line.strokeColor = UIColor.systemGray.cgColor
      line.lineWidth = width
      line.lineCap = .round
      line.lineJoin = .round
      layer.addSublayer(line)
    }
    addSubview(self.title)
    addSubview(self.advice)
  }

  required init?(coder: NSCoder) { nil }

  public override func layoutSubviews() {
    let width = min(bounds.width - 32, 360)
    tray.position = CGPoint(x: bounds.midX, y: bounds.midY - 48)
    arrow.position = tray.position
    title.frame = CGRect(x: bounds.midX - width / 2, y: bounds.midY + 4, width: width, height: 28)
    let height = advice.sizeThatFits(CGSize(width: width, height: 0)).height
    advice.frame = CGRect(x: title.frame.minX, y: title.frame.maxY + 4, width: width, height: height)
  }
}
