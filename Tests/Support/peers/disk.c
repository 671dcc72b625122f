// Reports each wait for the disk and each naming of a file. With DISK_FAILS set, every such wait fails.

#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int flush(long call, int file) {
  fputs("disk: flushed\n", stderr);
  if (!getenv("DISK_FAILS")) return (int)syscall(call, file);
  errno = EIO;
  return -1;
}

int fsync(int file) { return flush(SYS_fsync, file); }

int syncfs(int file) { return flush(SYS_syncfs, file); }

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags) {
  int result = (int)syscall(SYS_linkat, from_folder, from, to_folder, to, flags);
  if (result == 0) fputs("disk: named\n", stderr);
  return result;
}
