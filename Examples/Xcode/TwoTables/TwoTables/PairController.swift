import UIKit

/// Two lists of words, side by side.
class PairController: UIViewController {
  override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
    guard let list = segue.destination as? WordList else { return }
    list.title = segue.identifier
    list.words =
      segue.identifier == "Market"
      ? ["Apricots", "Basil", "Cherries", "Dates", "Fennel"] : ["Bread", "Figs"]
  }

  @IBAction func closeCard(_ segue: UIStoryboardSegue) {}
}
