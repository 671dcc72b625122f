import DragKitSystem
import Foundation

/// A class that is made from an item's plain text if its richer form cannot be read.
package protocol PlainTextFallback: NSItemProviderReading {}

extension NSItemProvider {
  /// Returns a completion that, given a failure, loads the plain text in its place if the class and the item allow.
  func fallingBack(
    for aClass: any NSItemProviderReading.Type, from type: UTType?,
    _ completion: @escaping Completion<any NSItemProviderReading>
  )
    -> Completion<any NSItemProviderReading>
  {
    guard aClass is any PlainTextFallback.Type, type?.conforms(to: .plainText) == false,
      canLoadObject(ofClass: String.self)
    else { return completion }
    return { [self] result in
      guard case .failure(let error) = result, LoadFailure(error) != .cancelled else {
        return completion(result)
      }
      warn(error.explanation)
      _ = loadObject(reading: NSString.self) { plain in
        completion(
          Result {
            let data = Data((String(loaded: try plain.get()) ?? "").utf8)
            return try aClass.object(
              withItemProviderData: data, typeIdentifier: UTType.utf8PlainText.identifier)
          })
      }
    }
  }
}
