// Plain GTK 4, written with care: data streams in large pieces, through a large pipe, without blocking.
//
// Usage: gtk TITLE source BYTES | uris PATH | target | uri-target | file PATH | list ROWS | text PATH | picture PATH | constraints
#define _GNU_SOURCE
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <glib-unix.h>
#include <gtk/gtk.h>
#include <stdlib.h>

#include "bench.h"
#include "gtk_views.h"

enum { PIECE = 1 << 20 };

static const char *mime_type = BENCH_TYPE;

static void widen(gpointer stream) {
  if (!G_IS_FILE_DESCRIPTOR_BASED(stream)) return;
  int pipe = g_file_descriptor_based_get_fd(stream);
  fcntl(pipe, F_SETPIPE_SZ, PIECE);
  g_unix_set_fd_nonblocking(pipe, TRUE, NULL);
}

// The source. GTK's own provider of bytes blocks on Wayland, and hangs on X11 past 16 MB.

static struct {
  char *bytes;
  size_t count, sent;
  GOutputStream *stream;
} out;

typedef GdkContentProvider BenchProvider;
typedef GdkContentProviderClass BenchProviderClass;
G_DEFINE_TYPE(BenchProvider, bench_provider, GDK_TYPE_CONTENT_PROVIDER)

static gboolean write_piece(gpointer task);

static void wrote(GObject *stream, GAsyncResult *result, gpointer task) {
  gsize count = 0;
  if (!g_output_stream_write_all_finish(out.stream, result, &count, NULL)) exit(1);
  out.sent += count;
  // The X11 stream must not be written from its own callback.
  g_idle_add_full(G_PRIORITY_DEFAULT, write_piece, task, NULL);
}

static gboolean write_piece(gpointer task) {
  if (out.sent < out.count) {
    g_output_stream_write_all_async(out.stream, out.bytes + out.sent, MIN(PIECE, out.count - out.sent), 0, NULL, wrote, task);
  } else {
    g_clear_object(&out.stream);
    g_task_return_boolean(task, TRUE);
    g_object_unref(task);
  }
  return G_SOURCE_REMOVE;
}

static void write_all(GdkContentProvider *provider, const char *type, GOutputStream *stream, int priority,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data) {
  out.sent = 0;
  widen(out.stream = g_object_ref(stream));
  write_piece(g_task_new(provider, cancellable, callback, data));
}

static gboolean finish_writing(GdkContentProvider *provider, GAsyncResult *result, GError **error) {
  return g_task_propagate_boolean(G_TASK(result), error);
}

static GdkContentFormats *formats(GdkContentProvider *provider) {
  return gdk_content_formats_new((const char *[]){mime_type}, 1);
}

static void bench_provider_init(BenchProvider *provider) {}

static void bench_provider_class_init(BenchProviderClass *class) {
  class->ref_formats = formats;
  class->write_mime_type_async = write_all;
  class->write_mime_type_finish = finish_writing;
}

static void report(const char *event) { bench_emit(event, "y", 0); }

static GtkWidget *make_source(void) {
  GtkDragSource *source = gtk_drag_source_new();
  gtk_drag_source_set_content(source, g_object_new(bench_provider_get_type(), NULL));
  g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(report), "offering");
  g_signal_connect_swapped(source, "drag-end", G_CALLBACK(report), "ended");
  GtkWidget *area = gtk_label_new("Source");
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(source));
  return area;
}

static GtkWidget *make_data_source(size_t count) {
  bench_fill(out.bytes = g_malloc(out.count = count), count, 0);
  return make_source();
}

// Offers a file's bytes as a list of files, as a file manager does.
static GtkWidget *make_list_source(const char *path) {
  mime_type = "text/uri-list";
  if (!g_file_get_contents(path, &out.bytes, &out.count, NULL)) exit(1);
  return make_source();
}

// The target. A drag does not say how long its data is, so the buffer doubles.

static struct {
  char *bytes;
  size_t count, room;
  double start;
  GdkDrop *drop;
  GInputStream *stream;
} in;

static gboolean read_piece(gpointer unused);

// Returns how many lines of a URI list name the file whose name begins with the line's number.
static size_t check_list(void) {
  in.bytes[in.count] = 0;
  g_auto(GStrv) uris = g_uri_list_extract_uris(in.bytes);
  size_t right = 0;
  for (size_t line = 0; uris[line]; line++) right += atol(strrchr(uris[line], '/') + 1) == line;
  return right;
}

static void got(GObject *stream, GAsyncResult *result, gpointer unused) {
  gssize count = g_input_stream_read_finish(in.stream, result, NULL);
  if (count > 0) {
    in.count += count;
    g_idle_add_full(G_PRIORITY_DEFAULT, read_piece, NULL, NULL);
    return;
  }
  double time = bench_now() - in.start;
  gdk_drop_finish(in.drop, GDK_ACTION_COPY);
  bench_done(time, g_str_equal(mime_type, BENCH_TYPE) ? bench_check(in.bytes, in.count, 0) : check_list());
  g_clear_pointer(&in.bytes, g_free);
  g_clear_object(&in.stream);
  g_clear_object(&in.drop);
}

static gboolean read_piece(gpointer unused) {
  if (in.room < in.count + PIECE) in.bytes = g_realloc(in.bytes, in.room = 2 * in.room + PIECE);
  g_input_stream_read_async(in.stream, in.bytes + in.count, PIECE, 0, NULL, got, NULL);
  return G_SOURCE_REMOVE;
}

static void opened(GObject *drop, GAsyncResult *result, gpointer unused) {
  if (!(in.stream = gdk_drop_read_finish(in.drop, result, NULL, NULL))) exit(1);
  widen(in.stream);
  g_idle_add_full(G_PRIORITY_DEFAULT, read_piece, NULL, NULL);
}

static gboolean dropped(GtkDropTargetAsync *target, GdkDrop *drop, double x, double y, gpointer unused) {
  in.start = bench_now();
  in.count = in.room = 0;
  gdk_drop_read_async(in.drop = g_object_ref(drop), (const char *[]){mime_type, NULL}, 0, NULL, opened, NULL);
  return TRUE;
}

static GdkDragAction moved(GtkDropTargetAsync *target, GdkDrop *drop, double x, double y, gpointer unused) {
  bench_emit("hover", "y", y);
  return GDK_ACTION_COPY;
}

static GtkWidget *make_target(void) {
  GtkDropTargetAsync *target = gtk_drop_target_async_new(formats(NULL), GDK_ACTION_COPY);
  g_signal_connect(target, "drag-motion", G_CALLBACK(moved), NULL);
  g_signal_connect(target, "drop", G_CALLBACK(dropped), NULL);
  GtkWidget *area = gtk_label_new("Target");
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(target));
  return area;
}

static GtkWidget *make_contents(const char *role, const char *value) {
  if (g_str_equal(role, "source")) return make_data_source(atol(value));
  if (g_str_equal(role, "uris")) return make_list_source(value);
  if (g_str_equal(role, "uri-target")) mime_type = "text/uri-list";
  if (g_str_equal(role, "file")) return make_file_row(value);
  if (g_str_equal(role, "list")) return make_scrolling_list(atoi(value));
  if (g_str_equal(role, "text")) return make_text(value);
  if (g_str_equal(role, "picture")) return make_growing_picture(value);
  if (g_str_equal(role, "constraints")) return make_constrained_grid();
  return make_target();
}

int main(int count, char **words) {
  if (count < 3) return 2;
  gtk_init();
  bench_start_meter();
  bench_watch_frames();
  bench_open_window(words[1], make_contents(words[2], words[3]));
  g_main_loop_run(g_main_loop_new(NULL, FALSE));
}
