import Foundation

// A dropped file needs no grant on Linux: in a sandbox, the portal has made it reachable before it arrives.
extension URL {
  /// Returns `true`, since access is always granted.
  public func startAccessingSecurityScopedResource() -> Bool { true }

  /// Ends the access, for which nothing was held.
  public func stopAccessingSecurityScopedResource() {}
}

extension NSURL {
  /// Returns `true`, since access is always granted.
  public func startAccessingSecurityScopedResource() -> Bool { true }

  /// Ends the access, for which nothing was held.
  public func stopAccessingSecurityScopedResource() {}
}
