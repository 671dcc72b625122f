#pragma once

#include <gio/gio.h>
#include <gio/gunixfdlist.h>
#include <gio/gunixsocketaddress.h>
#include <glib-unix.h>
#include <sys/syscall.h>
#include <unistd.h>

// Glibc's Swift module leaves this call out, and Swift cannot call the variadic `syscall`.
static inline long dragkit_copy_file_range(int from, long long *offset, int to, size_t count) {
  return syscall(SYS_copy_file_range, from, offset, to, NULL, count, 0);
}
