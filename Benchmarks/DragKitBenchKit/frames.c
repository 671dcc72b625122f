// Notices GTK's frames, in the same way for the C program and for DragKit's.
#include <gtk/gtk.h>

#include "bench.h"

static enum { WINDOW = 1, ICON = 2 } awaited;
static double start;

void bench_time_lift(void) {
  start = bench_now();
  awaited = WINDOW | ICON;
}

// A drag's picture may be in its icon or in the window, so a lift's first frame needs both to have painted.
static gboolean painted(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer unused) {
  static gpointer window;
  if (!window) window = g_value_peek_pointer(values);
  gboolean is_window = window == g_value_peek_pointer(values);
  if (is_window) bench_count_frame();
  if (!awaited) return TRUE;
  awaited &= ~(is_window ? WINDOW : ICON);
  if (!awaited) bench_emit("frame", "ms", bench_now() - start);
  return TRUE;
}

void bench_watch_frames(void) {
  start = bench_now();
  awaited = WINDOW;
  g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook(g_signal_lookup("after-paint", GDK_TYPE_FRAME_CLOCK), 0, painted, NULL, NULL);
}
