#pragma once

#include <fcntl.h>
#include <gio/gio.h>
#include <gio/gunixfdlist.h>
#include <gio/gunixsocketaddress.h>
#include <glib-unix.h>
#include <libintl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/vfs.h>
#include <unistd.h>

// Glibc's Swift module leaves this call out, and Swift cannot call the variadic `syscall`.
static inline long dragkit_copy_file_range(int from, long long *offset, int to, size_t count) {
  return syscall(SYS_copy_file_range, from, offset, to, NULL, count, 0);
}

static inline long dragkit_vmsplice(int pipe, const void *bytes, size_t count) {
  struct iovec pages = {(void *)bytes, count};
  return syscall(SYS_vmsplice, pipe, &pages, 1, 2 /* SPLICE_F_NONBLOCK */);
}

// Nor does it have these, which need _GNU_SOURCE.
static inline int dragkit_rename_without_replacing(const char *from, const char *to) {
  return (int)syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 1 /* RENAME_NOREPLACE */);
}

static inline int dragkit_open_unnamed_file(const char *folder, int mode) {
  return open(folder, __O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
}

static inline int dragkit_name_file(int file, const char *path) {
  return linkat(file, "", AT_FDCWD, path, 0x1000 /* AT_EMPTY_PATH */);
}

static inline int dragkit_syncfs(int file) {
  extern int syncfs(int);
  return syncfs(file);
}

// Returns the magic number of the file system that a file is on, or zero.
static inline unsigned dragkit_file_system_kind(int file) {
  struct statfs system;
  return fstatfs(file, &system) == 0 ? (unsigned)system.f_type : 0;
}

static inline int dragkit_pipe(int *ends) { return (int)syscall(SYS_pipe2, ends, O_CLOEXEC); }

static inline void *dragkit_mremap(void *start, size_t count, size_t new_count) {
  return (void *)syscall(SYS_mremap, start, count, new_count, 1 /* MREMAP_MAYMOVE */);
}

static inline int dragkit_open_path(const char *path) { return open(path, __O_PATH | O_CLOEXEC); }

// The same goes for SEEK_DATA and SEEK_HOLE.
#define DRAGKIT_SEEK_DATA 3
#define DRAGKIT_SEEK_HOLE 4

// A connection that has yet to be initialised, to an address or else over a stream.
static inline GDBusConnection *dragkit_dbus_connection(const char *address, GIOStream *stream, const char *guid,
                                                       guint flags) {
  return g_object_new(G_TYPE_DBUS_CONNECTION, "address", address, "stream", stream, "guid", guid, "flags", flags, NULL);
}

static inline int dragkit_thread_id(void) { return (int)syscall(SYS_gettid); }

// Has whoever opens the file for writing wait until the lease is dropped.
static inline int dragkit_take_read_lease(int file) {
  // The kernel signals the holder when a writer comes. SIGIO would end the process, and SIGURG does nothing.
  fcntl(file, __F_SETSIG, SIGURG);
  return fcntl(file, 1024 /* F_SETLEASE */, F_RDLCK);
}

static inline void dragkit_drop_lease(int file) { fcntl(file, 1024 /* F_SETLEASE */, F_UNLCK); }
