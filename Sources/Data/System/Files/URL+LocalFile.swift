import Foundation

extension URL {
  /// The file of this machine that the URL names, if a path says all that the URL does.
  ///
  /// A URL with a host, a query or a fragment says more, so it is a link and must be passed on whole.
  package var localFile: FilePath? {
    guard host()?.isEmpty != false, query() == nil, fragment() == nil else { return nil }
    return FilePath(self)
  }
}
