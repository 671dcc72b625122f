// Reports each wait for the disk and each naming of a file. DISK_FAILS chooses a fault:
//
//   always    every wait fails
//   writing   the files' writes are lost: `fsync` says so of each, and `syncfs` only once, as Linux does
//   listing   a folder's listing breaks off at `7.txt`

#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool fails(const char *fault) { return getenv("DISK_FAILS") && strcmp(getenv("DISK_FAILS"), fault) == 0; }

static int flush(long call, int file, bool tells_of_loss) {
  fputs("disk: flushed\n", stderr);
  if (!fails("always") && !(fails("writing") && tells_of_loss)) return (int)syscall(call, file);
  errno = EIO;
  return -1;
}

int fsync(int file) {
  struct stat status;
  return flush(SYS_fsync, file, fstat(file, &status) == 0 && S_ISREG(status.st_mode));
}

int syncfs(int file) {
  static int calls;
  return flush(SYS_syncfs, file, calls++ == 0);
}

struct dirent *readdir(DIR *folder) {
  struct dirent *entry = (struct dirent *)readdir64(folder);
  if (!entry || !fails("listing") || strcmp(entry->d_name, "7.txt") != 0) return entry;
  errno = EIO;
  return NULL;
}

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags) {
  int result = (int)syscall(SYS_linkat, from_folder, from, to_folder, to, flags);
  if (result == 0) fputs("disk: named\n", stderr);
  return result;
}
