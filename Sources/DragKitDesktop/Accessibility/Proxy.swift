internal import DragKitCGTK

/// An invisible widget that stands for a view. GTK 4.8 tells screen readers of widgets alone.
@MainActor
final class Proxy {
  let widget: Object
  private weak var parent: Proxy?
  private var texts: [UInt32: String] = [:]
  private var frame = CGRect.null
  private var isSelected: Bool?

  init(_ role: GtkAccessibleRole) {
    guard let widget = Object(owning: dragkit_fixed_new(role)) else {
      preconditionFailure("GTK could not make a GtkFixed.")
    }
    self.widget = widget
    gtk_widget_set_can_target(widget.cast(), 0)
  }

  convenience init(_ role: AccessibleElement.Role) {
    let roles: [AccessibleElement.Role: GtkAccessibleRole] = [
      .list: GTK_ACCESSIBLE_ROLE_LIST, .row: GTK_ACCESSIBLE_ROLE_LIST_ITEM,
      .button: GTK_ACCESSIBLE_ROLE_BUTTON,
      .image: GTK_ACCESSIBLE_ROLE_IMG, .text: GTK_ACCESSIBLE_ROLE_LABEL,
    ]
    self.init(roles[role] ?? GTK_ACCESSIBLE_ROLE_GROUP)
  }

  func show(_ element: AccessibleElement) {
    set(GTK_ACCESSIBLE_PROPERTY_LABEL, to: element.name)
    set(GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, to: element.hint ?? "")
    gtk_widget_set_focusable(widget.cast(), 1)
    guard let selected = element.isSelected, exchange(&isSelected, with: selected) != selected else { return }
    dragkit_accessible_set_selected(widget.raw, selected ? 1 : 0)
  }

  func set(_ property: GtkAccessibleProperty, to text: String) {
    guard texts.updateValue(text, forKey: property.rawValue) ?? "" != text else { return }
    dragkit_accessible_set_text(widget.raw, property, text)
  }

  /// Puts the proxy in another, after a sibling or else first.
  func place(in newParent: Proxy, after sibling: Proxy?, at newFrame: CGRect) {
    if parent !== newParent {
      remove()
      (parent, frame) = (newParent, .null)
      gtk_fixed_put(newParent.widget.cast(), widget.cast(), 0, 0)
    }
    if UnsafeMutableRawPointer(gtk_widget_get_prev_sibling(widget.cast())) != sibling?.widget.raw {
      gtk_widget_insert_after(widget.cast(), newParent.widget.cast(), sibling?.widget.cast())
    }
    guard exchange(&frame, with: newFrame.integral) != frame else { return }
    gtk_fixed_move(newParent.widget.cast(), widget.cast(), Double(frame.minX), Double(frame.minY))
    gtk_widget_set_size_request(widget.cast(), Int32(frame.width), Int32(frame.height))
  }

  func remove() {
    if let holder = gtk_widget_get_parent(widget.cast()) {
      gtk_fixed_remove(UnsafeMutableRawPointer(holder).assumingMemoryBound(to: GtkFixed.self), widget.cast())
    }
    parent = nil
  }
}
