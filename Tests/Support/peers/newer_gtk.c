// Gives any GTK the announce call of 4.14, which it reports, and the reduced-motion setting of 4.22, turned on.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#define ORIGINAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

extern unsigned long gtk_orientation_get_type(void);
extern void *g_value_init(void *value, unsigned long type);
extern void g_value_set_enum(void *value, int number);

static int is_reduced_motion(const char *name) { return strcmp(name, "gtk-interface-reduced-motion") == 0; }

void gtk_accessible_announce(void *accessible, const char *message, int priority) {
  fprintf(stderr, "announced: %s\n", message);
}

void *g_object_class_find_property(void *class, const char *name) {
  return ORIGINAL(g_object_class_find_property)(class, is_reduced_motion(name) ? "gtk-enable-animations" : name);
}

void g_object_get_property(void *object, const char *name, void *value) {
  if (!is_reduced_motion(name)) return ORIGINAL(g_object_get_property)(object, name, value);
  // Any enumeration that has a 1 will do.
  g_value_set_enum(g_value_init(value, gtk_orientation_get_type()), 1);
}
