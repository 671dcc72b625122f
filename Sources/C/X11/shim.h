#pragma once

#include <X11/Xlib.h>
#include <X11/Xatom.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/Xfixes.h>
#include <X11/extensions/shape.h>

// The bits of a window's number that do not tell which program made it.
static inline XID dragkit_resource_mask(Display *display) { return ((_XPrivDisplay)display)->private4; }

// From <gdk/x11/gdkx.h>, which would bring all of GTK into this module a second time.
// They are weak, so that a program links and runs with a GTK that was built without X11.
__attribute__((weak)) extern unsigned long gdk_x11_display_get_type(void);
__attribute__((weak)) extern Display *gdk_x11_display_get_xdisplay(void *display);
__attribute__((weak)) extern Window gdk_x11_surface_get_xid(void *surface);
__attribute__((weak)) extern void *gdk_x11_surface_lookup_for_display(void *display, Window window);
__attribute__((weak)) extern void gdk_x11_display_error_trap_push(void *display);
__attribute__((weak)) extern int gdk_x11_display_error_trap_pop(void *display);

static inline int dragkit_gdk_has_x11(void) { return gdk_x11_display_get_type != 0; }

// From <cairo-xlib.h>, likewise.
__attribute__((weak)) extern void *cairo_xlib_surface_create(Display *, Drawable, Visual *, int width, int height);

// Returns a `cairo_surface_t` of one pixel for a display's root window, or NULL if cairo was built without X11.
static inline void *dragkit_root_surface_new(Display *display) {
  if (cairo_xlib_surface_create == 0) return 0;
  Visual *visual = DefaultVisual(display, DefaultScreen(display));
  return cairo_xlib_surface_create(display, DefaultRootWindow(display), visual, 1, 1);
}
