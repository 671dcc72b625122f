// What the machine can do with no toolkit at all.
//
// Usage: limit copy BYTES     one memcpy into fresh huge pages
//        limit pipe COUNT     so many round trips through pipes, each asking for a kilobyte
//        limit file BYTES     writes that much of the benchmark's data to standard output
//        limit types PATH     has GIO read that URI list and ask each file's type
#include <gio/gio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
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

static char *fresh_pages(size_t count) {
  char *bytes = mmap(NULL, count, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (bytes == MAP_FAILED) exit(1);
  madvise(bytes, count, MADV_HUGEPAGE);
  return bytes;
}

static void copy(size_t count) {
  char *original = fresh_pages(count);
  bench_fill(original, count, 0);
  double start = bench_now();
  char *bytes = memcpy(fresh_pages(count), original, count);
  double time = bench_now() - start;
  bench_done(time, bench_check(bytes, count, 0));
}

// The child sends a kilobyte for each byte that it is sent, after one to say that it is ready.
static void fetch(size_t count) {
  int requests[2], replies[2];
  if (pipe(requests) || pipe(replies)) exit(1);
  char signal = 0;
  if (fork() == 0) {
    char *bytes = malloc(count * KILOBYTE);
    bench_fill(bytes, count * KILOBYTE, 0);
    put(replies[1], &signal, 1);
    for (size_t piece = 0; piece < count; piece++) {
      get(requests[0], &signal, 1);
      put(replies[1], bytes + piece * KILOBYTE, KILOBYTE);
    }
    exit(0);
  }
  get(replies[0], &signal, 1);
  double start = bench_now();
  char *bytes = fresh_pages(count * KILOBYTE);
  for (size_t piece = 0; piece < count; piece++) {
    put(requests[1], &signal, 1);
    get(replies[0], bytes + piece * KILOBYTE, KILOBYTE);
  }
  double time = bench_now() - start;
  bench_done(time, bench_check(bytes, count * KILOBYTE, 0));
}

static void write_file(size_t count) {
  static char piece[PIECE];
  for (size_t offset = 0; offset < count; offset += PIECE) {
    bench_fill(piece, PIECE, offset);
    put(STDOUT_FILENO, piece, count - offset < PIECE ? count - offset : PIECE);
  }
}

static void ask_types(const char *path) {
  double start = bench_now();
  char *list;
  if (!g_file_get_contents(path, &list, NULL, NULL)) exit(1);
  size_t typed = 0;
  for (char **uri = g_uri_list_extract_uris(list); *uri; uri++) {
    g_autoptr(GFile) file = g_file_new_for_uri(*uri);
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE, 0, NULL, NULL);
    typed += info && g_file_info_get_content_type(info);
  }
  bench_done(bench_now() - start, typed);
}

int main(int count, char **words) {
  if (count != 3) return 2;
  size_t size = atol(words[2]);
  if (!strcmp(words[1], "copy")) {
    copy(size);
  } else if (!strcmp(words[1], "pipe")) {
    fetch(size);
  } else if (!strcmp(words[1], "types")) {
    ask_types(words[2]);
  } else {
    write_file(size);
  }
}
