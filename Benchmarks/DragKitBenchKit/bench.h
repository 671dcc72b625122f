// What every side of the benchmark shares: the clock, the data, and a meter on GLib's main loop.
#pragma once

#include <glib-unix.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define BENCH_TYPE "application/x-bench"

// Milliseconds, on a clock that all processes share.
static inline double bench_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

// Each word of the data depends on its place, so a piece that is lost, repeated or moved is noticed.
static inline uint64_t bench_word(size_t offset) { return (offset + 1) * 0x9E3779B97F4A7C15u; }

static inline void bench_fill(void *bytes, size_t count, size_t offset) {
  for (size_t at = 0; at + 8 <= count; at += 8) ((uint64_t *)bytes)[at / 8] = bench_word(offset + at);
}

// Returns how many of the bytes are right.
static inline size_t bench_check(const void *bytes, size_t count, size_t offset) {
  size_t right = 0;
  for (size_t at = 0; at + 8 <= count; at += 8) {
    uint64_t word;
    memcpy(&word, (const char *)bytes + at, 8);
    right += word == bench_word(offset + at) ? 8 : 0;
  }
  return right;
}

static inline void bench_emit(const char *event, const char *field, double value) {
  printf("{\"event\": \"%s\", \"%s\": %.4f, \"at\": %.4f}\n", event, field, value, bench_now());
  fflush(stdout);
}

static inline void bench_done(double milliseconds, size_t right_bytes) {
  printf("{\"event\": \"done\", \"ms\": %.4f, \"bytes\": %zu}\n", milliseconds, right_bytes);
  fflush(stdout);
}

// The main loop is busy from the end of one poll to the start of the next.
typedef struct {
  double woke, longest, busy;
  int frames;
} BenchMeter;

static inline BenchMeter *bench_meter(void) {
  static BenchMeter meter;
  return &meter;
}

static inline gint bench_poll(GPollFD *descriptors, guint count, gint timeout) {
  BenchMeter *meter = bench_meter();
  double turn = meter->woke ? bench_now() - meter->woke : 0;
  meter->busy += turn;
  meter->longest = MAX(meter->longest, turn);
  gint result = g_poll(descriptors, count, timeout);
  meter->woke = bench_now();
  return result;
}

static inline gboolean bench_report_meter(gpointer unused) {
  BenchMeter *meter = bench_meter();
  printf("{\"event\": \"meter\", \"longest\": %.4f, \"busy\": %.4f, \"frames\": %d}\n", meter->longest, meter->busy,
         meter->frames);
  fflush(stdout);
  meter->longest = meter->busy = meter->frames = 0;
  return G_SOURCE_CONTINUE;
}

// From now on, SIGUSR1 prints the meter and resets it.
static inline void bench_start_meter(void) {
  g_main_context_set_poll_func(NULL, bench_poll);
  g_unix_signal_add(SIGUSR1, bench_report_meter, NULL);
}
