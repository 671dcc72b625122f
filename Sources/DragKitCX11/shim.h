#pragma once

#include <X11/Xlib.h>
#include <X11/Xatom.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/Xfixes.h>
#include <X11/extensions/shape.h>

// The bits of a window's number that do not tell which program made it.
static inline XID dragkit_resource_mask(Display *display) { return ((_XPrivDisplay)display)->private4; }

// From <gdk/x11/gdkx.h>, which would bring all of GTK into this module a second time.
extern unsigned long gdk_x11_display_get_type(void);
extern Display *gdk_x11_display_get_xdisplay(void *display);
extern Window gdk_x11_surface_get_xid(void *surface);
extern void *gdk_x11_surface_lookup_for_display(void *display, Window window);
extern void gdk_x11_display_error_trap_push(void *display);
extern int gdk_x11_display_error_trap_pop(void *display);
