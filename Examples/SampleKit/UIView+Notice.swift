extension UIView {
  /// Shows an error at the top of the view for a few seconds. A cancelled load is no error to the user.
  public func showNotice(of error: any Error) {
    report("error: \(error.localizedDescription)")
    guard (error as NSError).code != NSUserCancelledError else { return }

    let label = UILabel(
      error.localizedDescription, size: 13, weight: .medium, color: .white, alignment: .center)
    label.numberOfLines = 3
    let size = label.sizeThatFits(CGSize(width: min(bounds.width - 64, 480), height: 0))
    let notice = UIView(
      frame: CGRect(
        x: bounds.midX - size.width / 2 - 16, y: 14, width: size.width + 32, height: size.height + 18))
    notice.backgroundColor = .systemRed
    notice.layer.cornerRadius = 10
    notice.isUserInteractionEnabled = false
    label.frame = notice.bounds.insetBy(dx: 15, dy: 9)
    notice.addSubview(label)
    addSubview(notice)
    UIView.animate(withDuration: 0.4, delay: 6) {
      notice.alpha = 0
    } completion: { _ in
      notice.removeFromSuperview()
    }
  }
}
