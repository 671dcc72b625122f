// Reports each name that a program tries to give a file. As Linux did before 6.10, it names none by its descriptor.

#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags) {
  if (flags & AT_EMPTY_PATH) {
    errno = ENOENT;
    return -1;
  }
  fprintf(stderr, "tried %s\n", to);
  return (int)syscall(SYS_linkat, from_folder, from, to_folder, to, flags);
}
