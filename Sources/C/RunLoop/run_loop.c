// `RunLoop.perform` queues its block and tells nobody: it wakes no loop, and there is no descriptor to watch.
// It does call CoreFoundation through the dynamic linker, so a function of the same name can listen in.

#define _GNU_SOURCE
#include "run_loop.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static void (*_Atomic observer)(void *run_loop);

void dragkit_observe_run_loop_blocks(void (*handler)(void *run_loop)) { observer = handler; }

// Weak, so that it gives way in a program that links Foundation statically.
__attribute__((weak, visibility("default"))) void CFRunLoopPerformBlock(void *run_loop, void *mode, void *block) {
  void (*original)(void *, void *, void *) = dlsym(RTLD_NEXT, "CFRunLoopPerformBlock");
  if (original == NULL) {
    // To go on would lose the block, and leave whoever waits for it waiting.
    fputs("DragKit: RunLoop.perform cannot work, since no library that is loaded has CFRunLoopPerformBlock\n", stderr);
    abort();
  }
  original(run_loop, mode, block);
  void (*handler)(void *) = observer;
  if (handler) handler(run_loop);
}
