// Notices GTK's frames, in the same way for the C program and for DragKit's.
#include <gtk/gtk.h>

#include "bench.h"

// While this is not zero, the next frame reports the time since it.
static double start;

void bench_time_next_frame(void) { start = bench_now(); }

static gboolean painted(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer unused) {
  static gpointer first_window;
  if (!first_window) first_window = g_value_peek_pointer(values);
  // A drag's icon has frames of its own.
  if (first_window == g_value_peek_pointer(values)) bench_count_frame();
  if (start) bench_emit("frame", "ms", bench_now() - start);
  start = 0;
  return TRUE;
}

void bench_watch_frames(void) {
  bench_time_next_frame();
  g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook(g_signal_lookup("after-paint", GDK_TYPE_FRAME_CLOCK), 0, painted, NULL, NULL);
}
