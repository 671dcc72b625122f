// Reports each name that a program tries to give a file.

#define _GNU_SOURCE
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags) {
  fprintf(stderr, "tried %s\n", to);
  return (int)syscall(SYS_linkat, from_folder, from, to_folder, to, flags);
}
