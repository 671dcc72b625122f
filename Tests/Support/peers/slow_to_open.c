// Holds a program up, as a busy machine may, between showing a window that has a title and that window's first frame.
// It says "held up", and stays so while the file HELD_UP_IF exists.

#define _GNU_SOURCE
#include <X11/Xlib.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int XMapWindow(Display *display, Window window) {
  typeof(XMapWindow) *map = dlsym(RTLD_NEXT, "XMapWindow");
  int result = map(display, window);
  char *title = NULL;
  // Asking for the title also sends the request to map.
  XFetchName(display, window, &title);
  if (!title) return result;
  fputs("held up\n", stderr);
  while (access(getenv("HELD_UP_IF"), F_OK) == 0) usleep(1000);
  free(title);
  return result;
}
