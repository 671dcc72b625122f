#pragma once

#include <errno.h>
#include <gumbo.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Gumbo has no limit of time or memory, and 0.10 aborts on some markup, such as `<table><svg><desc><![CDATA[a]]>b`.
// So it runs in a child process, which builds the tree in memory that it shares with this one. Swift cannot fork.

// The head of that memory. The rest is handed out in order, and never taken back.
typedef struct {
  GumboOutput *output;
  size_t used, size;
} DragKitParserMemory;

static inline void *dragkit_parser_allocate(void *context, size_t size) {
  DragKitParserMemory *memory = context;
  size_t start = (memory->used + sizeof(void *) - 1) & -sizeof(void *);
  if (start > memory->size || size > memory->size - start) _exit(1);
  memory->used = start + size;
  return (char *)memory + start;
}

static inline void dragkit_parser_free(void *context, void *block) {}

// Leaves the child with none of the app's files or crash handlers, and with no way to dump its memory.
static inline void dragkit_parser_isolate(rlim_t seconds) {
  prctl(PR_SET_DUMPABLE, 0);
  signal(SIGABRT, SIG_DFL);
  close(STDERR_FILENO);
#ifdef SYS_close_range
  syscall(SYS_close_range, 0, ~0u, 0);
#endif
  setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
  // A failed assertion takes locks that another thread may have held at the fork, and would wait for them for ever.
  sigset_t alarms;
  sigemptyset(&alarms);
  sigaddset(&alarms, SIGALRM);
  signal(SIGALRM, SIG_DFL);
  sigprocmask(SIG_UNBLOCK, &alarms, NULL);
  alarm(6 * seconds);
}

// Parses a fragment, and returns 0 or else why no child could be made. The memory's `output` stays NULL if the child
// fails. The tree points into the markup too.
static inline int dragkit_parse_html(const char *markup, size_t length, DragKitParserMemory *memory, rlim_t seconds) {
  GumboOptions options = kGumboDefaultOptions;
  options.allocator = dragkit_parser_allocate;
  options.deallocator = dragkit_parser_free;
  options.userdata = memory;
  options.max_errors = 0;
  options.fragment_context = GUMBO_TAG_BODY;

  sigset_t all, former;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &former);
  pid_t child = fork();
  if (child == 0) {
    dragkit_parser_isolate(seconds);
    memory->output = gumbo_parse_with_options(&options, markup, length);
    _exit(0);
  }
  int error = child < 0 ? errno : 0;
  pthread_sigmask(SIG_SETMASK, &former, NULL);
  while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR) {}
  return error;
}
