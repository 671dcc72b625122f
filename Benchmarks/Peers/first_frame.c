// Preloaded into a program that knows nothing of the benchmark, to have it report its first frame.
#include "bench.h"

__attribute__((constructor)) static void watch(void) { bench_watch_frames(); }
