#include "bench.h"

#include <glib-unix.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

double bench_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

// Each word of the data depends on its place, so a piece that is lost, repeated or moved is noticed.
static uint64_t word_at(size_t offset) { return (offset + 1) * 0x9E3779B97F4A7C15u; }

void bench_fill(void *bytes, size_t count, size_t offset) {
  for (size_t at = 0; at + 8 <= count; at += 8) ((uint64_t *)bytes)[at / 8] = word_at(offset + at);
}

size_t bench_check(const void *bytes, size_t count, size_t offset) {
  size_t right = 0;
  for (size_t at = 0; at + 8 <= count; at += 8) {
    uint64_t word;
    memcpy(&word, (const char *)bytes + at, 8);
    right += word == word_at(offset + at) ? 8 : 0;
  }
  return right;
}

void bench_emit(const char *event, const char *field, double value) {
  printf("{\"event\": \"%s\", \"%s\": %.4f, \"at\": %.4f}\n", event, field, value, bench_now());
  fflush(stdout);
}

void bench_done(double milliseconds, size_t right_bytes) {
  printf("{\"event\": \"done\", \"ms\": %.4f, \"bytes\": %zu}\n", milliseconds, right_bytes);
  fflush(stdout);
}

int bench_picture_side(void) { return 200 + ABS((long)bench_now() % 1000 - 500) * 200 / 500; }

// The main loop is busy from the end of one poll to the start of the next, whether or not it has a core.
static struct {
  double woke, longest, busy;
  int frames;
} meter;

static gint metered_poll(GPollFD *descriptors, guint count, gint timeout) {
  double turn = meter.woke ? bench_now() - meter.woke : 0;
  meter.busy += turn;
  meter.longest = MAX(meter.longest, turn);
  gint result = g_poll(descriptors, count, timeout);
  meter.woke = bench_now();
  return result;
}

static gboolean report_meter(gpointer unused) {
  printf("{\"event\": \"meter\", \"longest\": %.4f, \"busy\": %.4f, \"frames\": %d}\n", meter.longest, meter.busy, meter.frames);
  fflush(stdout);
  meter.longest = meter.busy = meter.frames = 0;
  return G_SOURCE_CONTINUE;
}

void bench_start_meter(void) {
  g_main_context_set_poll_func(NULL, metered_poll);
  g_unix_signal_add(SIGUSR1, report_meter, NULL);
}

void bench_count_frame(void) { meter.frames++; }
