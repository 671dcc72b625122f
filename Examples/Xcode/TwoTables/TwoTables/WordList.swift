import UIKit
import os

class WordCell: UITableViewCell {
  @IBOutlet weak var wordLabel: UILabel!
}

/// A table of words. A click on one shows it on a card.
class WordList: UITableViewController {
  var words: [String] = [] {
    didSet { Logger().info("\(self.title ?? ""): \(self.words.joined(separator: ", "))") }
  }

  override func viewDidLoad() {
    super.viewDidLoad()
    tableView.dragDelegate = self
    tableView.dropDelegate = self
    tableView.tableFooterView = Bundle.main.loadNibNamed("Hint", owner: nil)?.first as? UIView
  }

  override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
    segue.destination.title = (sender as? WordCell)?.wordLabel.text
  }
}

extension WordList {
  override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { title }

  override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { words.count }

  override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    let cell = tableView.dequeueReusableCell(withIdentifier: "Word", for: indexPath)
    (cell as? WordCell)?.wordLabel.text = words[indexPath.row]
    return cell
  }

  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    var moved = words
    moved.insert(moved.remove(at: source.row), at: destination.row)
    words = moved
  }
}
