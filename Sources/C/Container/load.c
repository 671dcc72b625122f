// An app's tests never run its `main`, and Swift runs nothing at load, so this has the app enter its container.

// The Xcode tool writes this function into each app.
__attribute__((weak)) extern void dragkit_xcode_app_did_load(void);

__attribute__((constructor)) static void tell_app(void) {
  if (dragkit_xcode_app_did_load) dragkit_xcode_app_did_load();
}
