import DragKitGeometry
import Foundation

extension CALayer {
  /// One property on its way from an old value to the model's.
  struct Track {
    let animation: Animation
    let part: Part
    let apply: (inout State, _ progress: CGFloat) -> Void
  }

  /// The properties as they are on screen now.
  var presented: State {
    var state = model
    for track in tracks.values { track.apply(&state, track.animation.progress) }
    return state
  }

  /// The frame as it is on screen now.
  package var presentedFrame: CGRect {
    let state = presented
    return state.bounds.applying(state.placement)
  }

  /// Stops this layer's animations where they would end.
  public func removeAllAnimations() {
    for track in exchange(&tracks, with: [:]).values { track.animation.finish(completed: false) }
    invalidate(.contents)
  }

  /// Shows this layer's final values at once. Its animations go on for the other layers in them.
  package func cancelAnimations() {
    guard !tracks.isEmpty else { return }
    tracks = [:]
    invalidate(.contents)
  }

  func set<Value: Blendable & Boundable>(
    _ property: WritableKeyPath<State, Value>, to newValue: Value, affecting part: Part = .body
  ) {
    let value = newValue.bounded
    let old = model[keyPath: property]
    guard value != old else { return }
    if let animation = Animation.recording {
      let start = presented[keyPath: property]
      tracks[property] = Track(animation: animation, part: part) { state, progress in
        state[keyPath: property] = start.blended(with: state[keyPath: property], by: progress)
      }
      animation.noteChange(to: self) { layer in
        let bounds = layer.bounds
        layer.set(property, to: old, affecting: part)
        if layer.bounds != bounds { layer.view?.boundsDidChange(from: bounds) }
      }
    } else if !tracks.isEmpty {
      tracks[property] = nil
    }
    let before = model
    model[keyPath: property] = value
    if !model.hasSameFrame(as: before) { view?.superview?.subviewsDidMove() }
    invalidate(part)
  }

  func removeTracks(of animation: Animation) {
    for (property, track) in tracks where track.animation === animation {
      tracks[property] = nil
      invalidate(track.part)
    }
  }
}
