import SampleKit

@main final class Outline: UIResponder, SampleApp {
  let windowSize = CGSize(width: 820, height: 520)

  func makeController() -> UIViewController { OutlineController() }
}

/// A sidebar of folders beside the pictures of the selected one.
final class OutlineController: UIViewController {
  private let library = Library()
  private lazy var sidebar = Sidebar(library)
  private lazy var grid = Grid(library)
  private let heading = UILabel("", size: 22, weight: .semibold)
  private let hint = UILabel(
    "Drag pictures about, or onto a folder. Drag a folder up or down the tree. Rest a drag on a folder to open it.",
    size: 13, color: .secondaryLabel)

  override func viewDidLoad() {
    title = "Outline"
    hint.numberOfLines = 0
    for part in [sidebar.list, heading, grid.list, hint] {
      part.translatesAutoresizingMaskIntoConstraints = false
      view.addSubview(part)
    }
    constrainParts()

    library.onChange = { [unowned self] in showLibrary() }
    showLibrary()
  }

  private func constrainParts() {
    let area = view.safeAreaLayoutGuide
    let share = sidebar.list.widthAnchor.constraint(equalTo: area.widthAnchor, multiplier: 0.25)
    share.priority = .defaultHigh + 1
    NSLayoutConstraint.activate([
      share,
      sidebar.list.widthAnchor.constraint(greaterThanOrEqualToConstant: 180),
      sidebar.list.widthAnchor.constraint(lessThanOrEqualToConstant: 260),
      sidebar.list.leadingAnchor.constraint(equalTo: area.leadingAnchor),
      sidebar.list.topAnchor.constraint(equalTo: area.topAnchor),
      sidebar.list.bottomAnchor.constraint(equalTo: area.bottomAnchor),

      grid.list.leadingAnchor.constraint(equalTo: sidebar.list.trailingAnchor),
      grid.list.trailingAnchor.constraint(equalTo: area.trailingAnchor),
      grid.list.topAnchor.constraint(equalTo: heading.bottomAnchor, constant: 4),
      grid.list.bottomAnchor.constraint(equalTo: hint.topAnchor, constant: -8),

      heading.topAnchor.constraint(equalTo: area.topAnchor, constant: 12),
      heading.leadingAnchor.constraint(equalTo: grid.list.leadingAnchor, constant: 16),
      hint.leadingAnchor.constraint(equalTo: heading.leadingAnchor),
      hint.trailingAnchor.constraint(equalTo: area.trailingAnchor, constant: -16),
      hint.bottomAnchor.constraint(equalTo: area.bottomAnchor, constant: -12),
    ])
  }

  private func showLibrary() {
    heading.text = library.openFolder
    sidebar.showCounts()
    grid.showPictures()
  }
}
