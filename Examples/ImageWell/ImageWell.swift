import SampleKit

@main final class ImageWell: UIResponder, SampleApp {
  let windowSize = CGSize(width: 400, height: 380)

  func makeController() -> UIViewController { WellController() }
}
