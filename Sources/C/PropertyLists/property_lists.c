// Foundation writes and reads a property list's fractions with `snprintf` and `strtod`, and expects a point. Under a
// locale with a decimal comma it cannot read what it wrote, and takes a file of `UserDefaults` for an empty one.
//
// It calls these functions through the dynamic linker, so ones of the same names can give the calling thread the C
// locale meanwhile. They can go when CoreFoundation's `strtod_l` and `snprintf_l` no longer drop their locale on Linux.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <locale.h>

// Weak, so that each gives way in a program that links Foundation statically.
#define WITH_DECIMAL_POINT(Result, name, parameters, arguments)         \
  __attribute__((weak, visibility("default"))) Result name parameters { \
    __typeof__(name) *original = dlsym(RTLD_NEXT, #name);               \
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);          \
    locale_t previous = uselocale(plain);                               \
    Result result = original arguments;                                 \
    uselocale(previous);                                                \
    freelocale(plain);                                                  \
    return result;                                                      \
  }

WITH_DECIMAL_POINT(void *, CFPropertyListCreateData,
                   (void *allocator, void *list, long format, unsigned long options, void *error),
                   (allocator, list, format, options, error))

WITH_DECIMAL_POINT(void *, _CFPropertyListCreateXMLDataWithExtras, (void *allocator, void *list), (allocator, list))

WITH_DECIMAL_POINT(long, CFPropertyListWrite,
                   (void *list, void *stream, long format, unsigned long options, void *error),
                   (list, stream, format, options, error))

WITH_DECIMAL_POINT(void *, CFPropertyListCreateWithData,
                   (void *allocator, void *data, unsigned long options, void *format, void *error),
                   (allocator, data, options, format, error))

WITH_DECIMAL_POINT(void *, CFPropertyListCreateFromXMLData,
                   (void *allocator, void *data, unsigned long options, void *error),
                   (allocator, data, options, error))

WITH_DECIMAL_POINT(void *, CFPropertyListCreateWithStream,
                   (void *allocator, void *stream, long length, unsigned long options, void *format, void *error),
                   (allocator, stream, length, options, format, error))

// In such a program the only way to keep the defaults is to keep the point, whoever sets the locale and whenever.
__attribute__((weak, visibility("default"))) char *setlocale(int category, const char *locale) {
  __typeof__(setlocale) *original = dlsym(RTLD_NEXT, "setlocale");
  char *result = original(category, locale);
  if (!locale || !result || dlsym(RTLD_NEXT, "CFPropertyListCreateData")) return result;
  original(LC_NUMERIC, "C");
  return original(category, NULL);
}
