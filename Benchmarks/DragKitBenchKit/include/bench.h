// What every side of the benchmark shares: the clock, the data, the reports, and a meter on GLib's main loop.
#pragma once

#include <stddef.h>

#define BENCH_TYPE "application/x-bench"
// The grid of constrained views.
#define BENCH_CELLS 1000
#define BENCH_COLUMNS 25

// Milliseconds, on a clock that all processes share.
double bench_now(void);

// Writes the part of the data that starts at `offset`.
void bench_fill(void *bytes, size_t count, size_t offset);
// Returns how many of the bytes are right.
size_t bench_check(const void *bytes, size_t count, size_t offset);

void bench_emit(const char *event, const char *field, double value);
void bench_done(double milliseconds, size_t right_bytes);

// From now on, SIGUSR1 prints what the main loop has done since the last one.
void bench_start_meter(void);
void bench_count_frame(void);

// Counts GTK's frames, and reports the first.
void bench_watch_frames(void);
// Has the first frame of the drag that is starting report the time from now.
void bench_time_lift(void);

// The side that a picture has now, which goes from 200 points to 400 and back each second.
int bench_picture_side(void);

// These take and return GtkWidgets.
// The kind is "list" for a GtkListView, "selection" for one in which all but the first three rows are selected,
// "listbox" or "flowbox".
void *bench_make_list(const char *kind, int count);
void *bench_list_adjustment(void *list);
double bench_list_offset(void *list);
void *bench_make_scroller(void *child);
void bench_open_window(const char *title, void *child);
