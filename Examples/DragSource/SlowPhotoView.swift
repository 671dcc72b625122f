import SampleKit

/// A picture whose data takes a while to come, as a download's would.
final class SlowPhotoView: UIImageView, UIDragInteractionDelegate {
  private let delayLabel = UILabel("", size: 14, weight: .medium, alignment: .center)
  private var seconds = 0 { didSet { delayLabel.text = "\(seconds) s" } }

  /// Buttons that change the delay.
  lazy var delayControl: UIView = {
    let control = UIStackView(arrangedSubviews: [stepper("−", by: -1), delayLabel, stepper("+", by: 1)])
    control.distribution = .fillEqually
    control.backgroundColor = .systemGray6
    control.layer.cornerRadius = 8
    return control
  }()

  convenience init() {
    self.init(photo: Artwork.landscape(2))
    change(by: 3)
    accessibilityLabel = "Slow picture"
    addInteraction(UIDragInteraction(delegate: self))
  }

  func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession)
    -> [UIDragItem]
  {
    let provider = NSItemProvider()
    provider.suggestedName = "Slow picture"
    provider.registerDataRepresentation(for: .png) { [image, seconds] completion in
      let progress = Progress(totalUnitCount: 100)
      let download = Task {
        do {
          for percent in 1...progress.totalUnitCount {
            try await Task.sleep(for: .seconds(seconds) / 100)
            progress.completedUnitCount = percent
          }
          completion(image?.pngData(), nil)
        } catch {
          report("slow load cancelled")
          completion(nil, error)
        }
      }
      progress.cancellationHandler = download.cancel
      return progress
    }
    return [UIDragItem(itemProvider: provider)]
  }

  private func stepper(_ title: String, by step: Int) -> UIButton {
    let button = UIButton(primaryAction: UIAction(title: title) { [weak self] _ in self?.change(by: step) })
    button.titleLabel?.font = .systemFont(ofSize: 18, weight: .semibold)
    return button
  }

  private func change(by step: Int) { seconds = min(max(seconds + step, 0), 60) }
}
