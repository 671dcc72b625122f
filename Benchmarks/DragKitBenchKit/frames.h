// Notices GTK's frames, in the same way for the C program and for DragKit's.
#pragma once

#include <gtk/gtk.h>

#include "bench.h"

// While this is not zero, the next frame reports the time since it.
static inline double *bench_frame_start(void) {
  static double start = 1;
  return &start;
}

static inline gboolean bench_painted(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer unused) {
  static gpointer first_window;
  if (!first_window) first_window = g_value_peek_pointer(values);
  // A drag's icon has frames of its own.
  if (first_window == g_value_peek_pointer(values)) bench_meter()->frames++;
  if (*bench_frame_start()) bench_emit("frame", "ms", bench_now() - *bench_frame_start());
  *bench_frame_start() = 0;
  return TRUE;
}

static inline void bench_watch_frames(void) {
  g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook(g_signal_lookup("after-paint", GDK_TYPE_FRAME_CLOCK), 0, bench_painted, NULL, NULL);
}
