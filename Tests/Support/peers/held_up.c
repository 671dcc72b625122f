// Holds a program up, as a busy machine may, from when it asks where the pointer is until the button is up. The answer
// is then ahead of the events that the program has yet to read. It does so while the file HELD_UP_IF exists.

#define _GNU_SOURCE
#include <X11/extensions/XInput2.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

Bool XIQueryPointer(Display *display, int device, Window window, Window *root, Window *child, double *root_x,
                    double *root_y, double *x, double *y, XIButtonState *buttons, XIModifierState *modifiers,
                    XIGroupState *group) {
  typeof(XIQueryPointer) *query = dlsym(RTLD_NEXT, "XIQueryPointer");
  for (;;) {
    Bool result = query(display, device, window, root, child, root_x, root_y, x, y, buttons, modifiers, group);
    if (access(getenv("HELD_UP_IF"), F_OK) != 0 || !XIMaskIsSet(buttons->mask, Button1)) return result;
    free(buttons->mask);
    usleep(1000);
  }
}
