// What the machine can do with no toolkit at all.
//
// Usage: limit socket BYTES   one process reads another's bytes from a Unix socket into fresh huge pages
//        limit pipe COUNT     so many round trips through pipes, each asking for a kilobyte
//        limit file BYTES     writes that much of the benchmark's data to standard output
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "bench.h"

enum { KILOBYTE = 1024, PIECE = 1 << 20 };

static void put(int descriptor, const char *bytes, size_t count) {
  for (ssize_t step; count; bytes += step, count -= step) {
    if ((step = write(descriptor, bytes, count)) <= 0) exit(1);
  }
}

static void get(int descriptor, char *bytes, size_t count) {
  for (ssize_t step; count; bytes += step, count -= step) {
    if ((step = read(descriptor, bytes, count)) <= 0) exit(1);
  }
}

// The child sends one piece of its data for each byte that it is sent, after one to say that it is ready.
static void fetch(size_t pieces, size_t size, int requests[2], int replies[2]) {
  char signal = 0;
  if (fork() == 0) {
    char *bytes = malloc(pieces * size);
    bench_fill(bytes, pieces * size, 0);
    put(replies[1], &signal, 1);
    for (size_t piece = 0; piece < pieces; piece++) {
      get(requests[0], &signal, 1);
      put(replies[1], bytes + piece * size, size);
    }
    exit(0);
  }
  get(replies[0], &signal, 1);
  double start = bench_now();
  char *bytes = mmap(NULL, pieces * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise(bytes, pieces * size, MADV_HUGEPAGE);
  for (size_t piece = 0; piece < pieces; piece++) {
    put(requests[1], &signal, 1);
    get(replies[0], bytes + piece * size, size);
  }
  double time = bench_now() - start;
  bench_done(time, bench_check(bytes, pieces * size, 0));
}

int main(int count, char **words) {
  if (count != 3) return 2;
  size_t size = atol(words[2]);
  int requests[2], replies[2];
  if (pipe(requests)) return 1;
  if (!strcmp(words[1], "socket")) {
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, replies)) return 1;
    fetch(1, size, requests, replies);
  } else if (!strcmp(words[1], "pipe")) {
    if (pipe(replies)) return 1;
    fetch(size, KILOBYTE, requests, replies);
  } else {
    static char piece[PIECE];
    for (size_t offset = 0; offset < size; offset += PIECE) {
      bench_fill(piece, PIECE, offset);
      put(STDOUT_FILENO, piece, size - offset < PIECE ? size - offset : PIECE);
    }
  }
}
