// Foundation takes its home and temporary folders from two variables, which child processes would inherit if they were
// set. It reads them with `secure_getenv`, where GLib and GTK use `getenv`, so a function of that name can answer.

#define _GNU_SOURCE
#include "container.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

static char *_Atomic home_folder;
static char *_Atomic temporary_folder;

void dragkit_move_foundation_folders(const char *home, const char *temporary) {
  home_folder = strdup(home);
  temporary_folder = strdup(temporary);
}

__attribute__((weak, visibility("default"))) char *secure_getenv(const char *name) {
  if (home_folder && strcmp(name, "CFFIXED_USER_HOME") == 0) return home_folder;
  if (temporary_folder && strcmp(name, "TMPDIR") == 0) return temporary_folder;
  return getauxval(AT_SECURE) ? NULL : getenv(name);
}
