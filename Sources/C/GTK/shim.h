#pragma once

// Newer headers then neither offer calls that GTK 4.8 lacks nor warn of those deprecated since.
#define GDK_VERSION_MIN_REQUIRED GDK_VERSION_4_8
#define GDK_VERSION_MAX_ALLOWED GDK_VERSION_4_8

#include <gio/gfiledescriptorbased.h>
#include <glib-unix.h>
#include <gtk/gtk.h>
#include <pango/pangocairo.h>

#include "list_rows.h"

// Swift cannot call variadic functions.
static inline void dragkit_drag_cancel(GdkDrag *drag, GdkDragCancelReason reason) {
  g_signal_emit_by_name(drag, "cancel", reason);
}

static inline void dragkit_drop_controller_leave(GtkDropControllerMotion *controller) {
  g_signal_emit_by_name(controller, "leave");
}

static inline void dragkit_drag_drop(GdkDrag *drag) { g_signal_emit_by_name(drag, "drop-performed"); }

// Runs the part of a frame in which a window takes the size that the desktop has given it, and lays its widgets out.
static inline void dragkit_window_lay_out(GtkWidget *window) {
  g_signal_emit_by_name(gtk_widget_get_frame_clock(window), "layout");
}

static inline void dragkit_task_fail(GTask *task, const char *message) {
  g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", message);
}

// `g_object_set` refuses a property that is meant for construction, so this goes to the class that owns it.
// Returns whether the drop then has the action, which it will not with a GTK that keeps its actions another way.
static inline gboolean dragkit_drop_add_action(GdkDrop *drop, GdkDragAction action) {
  GObjectClass *owner = g_type_class_peek(GDK_TYPE_DROP);
  GParamSpec *property = g_object_class_find_property(owner, "actions");
  if (property == NULL || property->owner_type != GDK_TYPE_DROP || property->value_type != GDK_TYPE_DRAG_ACTION ||
      !(property->flags & G_PARAM_WRITABLE) || owner->set_property == NULL) {
    return FALSE;
  }
  GValue value = G_VALUE_INIT;
  g_value_set_flags(g_value_init(&value, GDK_TYPE_DRAG_ACTION), gdk_drop_get_actions(drop) | action);
  owner->set_property(G_OBJECT(drop), property->param_id, &value, property);
  return (gdk_drop_get_actions(drop) & action) == action;
}

static inline GtkFixed *dragkit_fixed_new(GtkAccessibleRole role) {
  return g_object_new(GTK_TYPE_FIXED, "accessible-role", role, NULL);
}

static inline void dragkit_accessible_set_text(gpointer widget, GtkAccessibleProperty property, const char *text) {
  gtk_accessible_update_property(widget, property, text, -1);
}

static inline void dragkit_accessible_set_state(gpointer widget, GtkAccessibleState state, int is_set) {
  gtk_accessible_update_state(widget, state, is_set, -1);
}

static inline GtkWidget *dragkit_range_new(GtkAccessibleRole role, GtkAdjustment *adjustment) {
  return g_object_new(GTK_TYPE_RANGE, "accessible-role", role, "adjustment", adjustment, NULL);
}

static inline void dragkit_accessible_set_number(gpointer widget, GtkAccessibleProperty property, double number) {
  gtk_accessible_update_property(widget, property, number, -1);
}

// Swift cannot use the macro that finds an object's class.
static inline void dragkit_accessible_describe_text(gpointer widget, int is_multiline, int is_read_only) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_MULTI_LINE, is_multiline,
                                 GTK_ACCESSIBLE_PROPERTY_READ_ONLY, is_read_only, -1);
}

static inline void dragkit_im_context_set_purpose(GtkIMContext *context, GtkInputPurpose purpose) {
  g_object_set(context, "input-purpose", purpose, NULL);
}

static inline void dragkit_text_widget_set_input_method(gpointer widget, const char *name) {
  g_object_set(widget, "im-module", name, NULL);
}

static inline int dragkit_object_has_property(gpointer object, const char *name) {
  return g_object_class_find_property(G_OBJECT_GET_CLASS(object), name) != NULL;
}

// Dispatch exports these for Foundation's run loop, and declares them in no header that it installs.
extern int _dispatch_get_main_queue_handle_4CF(void);
extern void _dispatch_main_queue_callback_4CF(void *message);
