#pragma once

#include <stdbool.h>

#pragma clang assume_nonnull begin

// Has Foundation take these for the home folder and the temporary folder. The environment stays as it is.
void dragkit_move_foundation_folders(const char *home, const char *temporary);

// What `UserDefaults` asks of a container, on any thread.
typedef struct {
  // Turns a domain's name into its file's path, less `.plist`. Both are CFStrings, and the result is never released.
  const void *_Nonnull (*_Nonnull locate)(const void *name);
  void (*_Nonnull did_change)(void);
  // Puts a CFData in place of a file.
  bool (*_Nonnull replace)(const char *path, const void *data);
} DragKitDefaultsHandlers;

void dragkit_handle_defaults(DragKitDefaultsHandlers handlers);

#pragma clang assume_nonnull end
