extension Timer {
  /// Starts a timer that calls a method on the main thread. It holds the target until it is invalidated.
  @discardableResult @preconcurrency @MainActor
  public static func scheduledTimer(
    timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Never?, repeats: Bool
  ) -> Timer {
    let call = { @MainActor (timer: Any) in selector.call(on: target, sender: timer) }
    return scheduledTimer(withTimeInterval: timeInterval, repeats: repeats) { timer in
      // The timer fires on the thread that scheduled it.
      nonisolated(unsafe) let timer = timer
      MainActor.assumeIsolated { call(timer) }
    }
  }
}

extension NotificationCenter {
  /// Has a method called on the main thread for each notification, for as long as its object lives.
  ///
  /// The call comes before `post` returns, unless that is on another thread.
  @preconcurrency @MainActor
  public func addObserver(_ observer: Any, selector: Selector, name: NSNotification.Name?, object: Any?) {
    let pair = TargetAction(observer, selector)
    let token = addObserver(forName: name, object: object, queue: nil) { notification in
      // The poster has finished with it.
      nonisolated(unsafe) let notification = notification
      let send = { @MainActor in pair.send(from: notification, startingAt: nil) }
      if DispatchQueue.isMain { MainActor.assumeIsolated(send) } else { DispatchQueue.main.async { send() } }
    }
    SelectorObservation.all.removeAll { $0.endIfObserverIsGone() }
    SelectorObservation.all.append(SelectorObservation(center: self, name: name, pair: pair, token: token))
  }

  /// Ends the calls that an object asked for with a selector.
  @preconcurrency @MainActor
  public func removeObserver(_ observer: UIResponder, name: NSNotification.Name? = nil, object: Any? = nil) {
    SelectorObservation.all.removeAll { each in
      guard each.center === self, each.pair.target === observer, name == nil || name == each.name else {
        return false
      }
      removeObserver(each.token)
      return true
    }
  }
}

@MainActor
private struct SelectorObservation {
  static var all: [SelectorObservation] = []

  let center: NotificationCenter
  let name: NSNotification.Name?
  let pair: TargetAction
  let token: any NSObjectProtocol

  func endIfObserverIsGone() -> Bool {
    if pair.target == nil { center.removeObserver(token) }
    return pair.target == nil
  }
}
