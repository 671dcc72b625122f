import SampleKit

/// A ring that closes as a load proceeds, around a square that stops it.
final class ProgressRing: UIControl {
  private let arc = CAShapeLayer()
  private var observation: NSKeyValueObservation?

  init(following progress: Progress) {
    super.init(frame: CGRect(x: 0, y: 0, width: 56, height: 56))
    let circle = UIBezierPath(
      arcCenter: bounds.middle, radius: 22, startAngle: -.pi / 2, endAngle: 1.5 * .pi, clockwise: true)
    for (ring, color): (CAShapeLayer, UIColor) in [(CAShapeLayer(), .systemFill), (arc, .systemBlue)] {
      ring.path = circle.cgPath
      ring.fillColor = nil
      ring.strokeColor = color.cgColor
      ring.lineWidth = 4
      ring.lineCap = .round
      layer.addSublayer(ring)
    }
    let stop = CALayer()
    stop.frame = bounds.insetBy(dx: 21, dy: 21)
    stop.cornerRadius = 3
    stop.backgroundColor = UIColor.systemBlue.cgColor
    layer.addSublayer(stop)

    arc.strokeEnd = 0
    addAction(UIAction { _ in progress.cancel() }, for: .primaryActionTriggered)
    observation = progress.observe(\.fractionCompleted) { [weak self] progress, _ in
      DispatchQueue.main.async {
        UIView.animate(withDuration: 0.1, options: .curveLinear) {
          self?.arc.strokeEnd = progress.fractionCompleted
        }
      }
    }
  }

  required init?(coder: NSCoder) { nil }
}
