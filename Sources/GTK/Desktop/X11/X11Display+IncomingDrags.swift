internal import DragKitCX11
import DragKitSystem

extension X11Display {
  /// Calls `onClaim` whenever any program takes the selection that carries a drag's data.
  ///
  /// The server has one for all drags, and gives a request to its latest owner whichever drop it was meant for.
  func observeDragClaims(_ onClaim: @escaping () -> Void) {
    var firstEvent: Int32 = 0
    var firstError: Int32 = 0
    guard XFixesQueryExtension(connection, &firstEvent, &firstError) != 0 else { return }
    let selection = atom("XdndSelection")
    XFixesSelectSelectionInput(
      connection, root, selection, UInt(XFixesSetSelectionOwnerNotifyMask))
    interceptEvents { event in
      guard event.type == firstEvent + XFixesSelectionNotify else { return }
      let claim = withUnsafeBytes(of: event) { $0.load(as: XFixesSelectionNotifyEvent.self) }
      if claim.selection == selection, claim.owner != 0 { onClaim() }
    }
  }

  /// Ends a drop that may be on its way to a surface which will not be there to get it. Refuse the drag first.
  ///
  /// If the button is still down, the source will see that refusal before the release, and make no drop.
  func refuseDropInFlight(on surface: Object<GdkSurface>) {
    guard !isButtonDown else { return }
    let target = gdk_x11_surface_get_xid(surface.raw)
    send("XdndFinished", to: dragSource, (Int(target), 0, 0, 0, 0))
  }

  private var isButtonDown: Bool {
    var (pointerRoot, child): (Window, Window) = (0, 0)
    var (rootX, rootY, x, y): (Int32, Int32, Int32, Int32) = (0, 0, 0, 0)
    var state: UInt32 = 0
    XQueryPointer(connection, root, &pointerRoot, &child, &rootX, &rootY, &x, &y, &state)
    return state & UInt32(Button1Mask | Button2Mask | Button3Mask) != 0
  }

  /// Notes where each drag comes from, and has GDK hear its first position twice.
  ///
  /// It reports the first as an entry at the window's corner, and refuses it. A quick drag may send no second.
  func observeEntries() {
    let enter = atom("XdndEnter")
    let position = atom("XdndPosition")
    var hasJustEntered = false
    interceptEvents { [self] event in
      guard event.type == ClientMessage else { return }
      if event.xclient.message_type == enter {
        dragSource = Window(truncatingIfNeeded: event.xclient.data.l.0)
        hasJustEntered = true
      } else if event.xclient.message_type == position, hasJustEntered {
        hasJustEntered = false
        XPutBackEvent(connection, &event)
      }
    }
  }

  /// Keeps from GDK the two things about a source's actions on which it fails an assertion.
  ///
  /// GDK keeps a drop after its end, and goes on watching its source's list of actions. A source that drags again sets
  /// that list, and GDK then changes a drop that is over. The list is still read whenever a drag enters, and matters
  /// only to a source that has the target ask. GDK cannot ask without one, so such a drag is shown to it as a copy.
  func shieldDropsFromActionChanges() {
    let (enter, position) = (atom("XdndEnter"), atom("XdndPosition"))
    let (list, ask, copy) = (atom("XdndActionList"), atom("XdndActionAsk"), atom("XdndActionCopy"))
    var hasList = false
    interceptEvents { [self] event in
      switch event.type {
      case PropertyNotify where event.xproperty.atom == list:
        event.xproperty.atom = 0
      case ClientMessage where event.xclient.message_type == enter:
        hasList = property(list, of: Window(truncatingIfNeeded: event.xclient.data.l.0)) != nil
      case ClientMessage where event.xclient.message_type == position:
        if event.xclient.data.l.4 == ask, !hasList { event.xclient.data.l.4 = Int(copy) }
      default:
        break
      }
    }
  }
}
