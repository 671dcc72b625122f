import DragKit
import DragKitBenchKit

/// A photo whose view changes its size at every frame, as the C program's does.
final class GrowingPicture: UIViewController {
  private let picture: UIImageView

  init(path: String) {
    picture = UIImageView(image: UIImage(contentsOfFile: path))
    super.init(nibName: nil, bundle: nil)
  }

  required init?(coder: NSCoder) { nil }

  override func viewDidLoad() {
    precondition(picture.image != nil, "The photo could not be read.")
    picture.contentMode = .scaleAspectFit
    view.addSubview(picture)
    _ = Timer.scheduledTimer(withTimeInterval: 1 / 60, repeats: true) { [picture] _ in
      let side = Int(bench_picture_side())
      MainActor.assumeIsolated { picture.frame = CGRect(x: 0, y: 0, width: side, height: side) }
    }
  }
}
