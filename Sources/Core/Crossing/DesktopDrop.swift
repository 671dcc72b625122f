import DragKitSystem
import Foundation

/// The desktop's side of a drag that is over one of our windows, whoever started it.
@MainActor
package protocol DesktopDrop: AnyObject, Sendable {
  /// Takes in the source's answer to a request, and hands it on a piece at a time.
  typealias Answer = @Sendable (_ receive: @escaping @Sendable (Data) throws -> Void) async throws -> Void

  /// The types on offer, as the source spells and orders them.
  var mimeTypes: [String] { get }
  /// The drag itself, if it is one of ours.
  var ownDrag: OutgoingDrag? { get }

  /// Asks for the data of a type.
  ///
  /// A desktop has one drag's data at a time, and gives the request to whichever drag is the latest. So before
  /// this returns, the router has been told of any drag that is known to have begun ahead of the request.
  func request(_ mimeType: String, silence: Duration) async throws -> Answer

  /// Tells a source that saves its files directly which folder to save in. Is `nil` where there is no way to.
  var setSaveFolder: (@Sendable (FilePath) async throws -> Void)? { get }

  /// Changes the answer to the last move, when there has been no new move.
  func setAccepted(_ isAccepted: Bool)
  /// Tells the source how its drop ended. It is called once for a drag that is dropped, and never for another.
  func finish(wasTaken: Bool)
}
