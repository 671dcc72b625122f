// `UserDefaults` keeps every program's files in one folder, tells nobody of a change, and empties a file before it
// writes it. It calls CoreFoundation through the dynamic linker, so functions of the same names can step in.

#define _GNU_SOURCE
#include "container.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdatomic.h>

// Weak, so that each gives way in a program that links Foundation statically. `AppDefaults` notices that.
#define STAND_IN __attribute__((weak, visibility("default")))
#define ORIGINAL(name)                            \
  ({                                              \
    static __typeof__(name) *_Atomic found;       \
    if (!found) found = dlsym(RTLD_NEXT, #name);  \
    (__typeof__(name) *)found;                    \
  })

typedef const void *Object;

extern bool CFURLHasDirectoryPath(Object url);
extern bool CFURLGetFileSystemRepresentation(Object url, bool resolve, char *buffer, long size);

static DragKitDefaultsHandlers handlers;
static atomic_bool is_handled;

void dragkit_handle_defaults(DragKitDefaultsHandlers given) {
  handlers = given;
  is_handled = true;
}

static Object located(Object name) { return is_handled ? handlers.locate(name) : name; }

STAND_IN Object CFPreferencesCopyAppValue(Object key, Object name) {
  return ORIGINAL(CFPreferencesCopyAppValue)(key, located(name));
}

STAND_IN Object CFPreferencesCopyMultiple(Object keys, Object name, Object user, Object host) {
  return ORIGINAL(CFPreferencesCopyMultiple)(keys, located(name), user, host);
}

STAND_IN void CFPreferencesSetAppValue(Object key, Object value, Object name) {
  ORIGINAL(CFPreferencesSetAppValue)(key, value, located(name));
  if (is_handled) handlers.did_change();
}

STAND_IN bool CFPreferencesAppSynchronize(Object name) { return ORIGINAL(CFPreferencesAppSynchronize)(located(name)); }

STAND_IN void CFPreferencesAddSuitePreferencesToApp(Object name, Object suite) {
  ORIGINAL(CFPreferencesAddSuitePreferencesToApp)(located(name), located(suite));
}

STAND_IN void CFPreferencesRemoveSuitePreferencesFromApp(Object name, Object suite) {
  ORIGINAL(CFPreferencesRemoveSuitePreferencesFromApp)(located(name), located(suite));
}

// Only preferences are written with this.
STAND_IN bool CFURLWriteDataAndPropertiesToResource(Object url, Object data, Object properties, int *error) {
  char path[PATH_MAX];
  bool is_file = !CFURLHasDirectoryPath(url) && CFURLGetFileSystemRepresentation(url, true, path, sizeof path);
  if (is_handled && is_file && data) return handlers.replace(path, data);
  return ORIGINAL(CFURLWriteDataAndPropertiesToResource)(url, data, properties, error);
}
