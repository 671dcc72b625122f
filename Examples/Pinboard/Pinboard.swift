import SampleKit

@main final class Pinboard: UIResponder, SampleApp {
  let windowSize = CGSize(width: 760, height: 560)

  func makeController() -> UIViewController { BoardController() }
}
