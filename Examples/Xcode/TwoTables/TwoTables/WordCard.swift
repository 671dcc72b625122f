import UIKit

/// One word, large.
class WordCard: UIViewController {
  @IBOutlet var label: UILabel!

  override func viewDidLoad() {
    super.viewDidLoad()
    label.text = title
  }
}
