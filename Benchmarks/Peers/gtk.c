// Plain GTK 4, written with care: data streams in large pieces, through a large pipe, without blocking.
//
// Usage: gtk TITLE source BYTES | gtk TITLE target | gtk TITLE list ROWS
#define _GNU_SOURCE
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <glib-unix.h>
#include <gtk/gtk.h>
#include <stdlib.h>

#include "bench.h"

enum { PIECE = 1 << 20, ROW_HEIGHT = 44 };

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
  return gdk_content_formats_new((const char *[]){BENCH_TYPE}, 1);
}

static void bench_provider_init(BenchProvider *provider) {}

static void bench_provider_class_init(BenchProviderClass *class) {
  class->ref_formats = formats;
  class->write_mime_type_async = write_all;
  class->write_mime_type_finish = finish_writing;
}

static void report(const char *event) { bench_emit(event, "y", 0); }

static GtkWidget *make_source(size_t count) {
  bench_fill(out.bytes = g_malloc(out.count = count), count, 0);
  GtkDragSource *source = gtk_drag_source_new();
  gtk_drag_source_set_content(source, g_object_new(bench_provider_get_type(), NULL));
  g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(report), "offering");
  g_signal_connect_swapped(source, "drag-end", G_CALLBACK(report), "ended");
  GtkWidget *area = gtk_label_new("Source");
  gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(source));
  return area;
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

static void got(GObject *stream, GAsyncResult *result, gpointer unused) {
  gssize count = g_input_stream_read_finish(in.stream, result, NULL);
  if (count > 0) {
    in.count += count;
    g_idle_add_full(G_PRIORITY_DEFAULT, read_piece, NULL, NULL);
    return;
  }
  double time = bench_now() - in.start;
  gdk_drop_finish(in.drop, GDK_ACTION_COPY);
  bench_done(time, bench_check(in.bytes, in.count, 0));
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
  gdk_drop_read_async(in.drop = g_object_ref(drop), (const char *[]){BENCH_TYPE, NULL}, 0, NULL, opened, NULL);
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

// A list that scrolls for ever, at the top speed of DragKit's autoscroll.

static void make_row(GtkListItemFactory *factory, GtkListItem *item, gpointer unused) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "margin-start", 16, "height-request", ROW_HEIGHT - 5, NULL));
}

static void fill_row(GtkListItemFactory *factory, GtkListItem *item, gpointer unused) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static gboolean scroll(GtkWidget *list, GdkFrameClock *clock, gpointer unused) {
  static double start;
  if (!start) start = bench_now();
  gtk_adjustment_set_value(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list)), (int)((bench_now() - start) * 1.4));
  return G_SOURCE_CONTINUE;
}

static GtkWidget *make_list(int count) {
  GtkStringList *rows = gtk_string_list_new(NULL);
  for (int row = 0; row < count; row++) gtk_string_list_take(rows, g_strdup_printf("Row %d", row));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(make_row), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(fill_row), NULL);
  GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(rows))), factory);
  gtk_list_view_set_show_separators(GTK_LIST_VIEW(list), TRUE);
  gtk_widget_add_tick_callback(list, scroll, NULL, NULL);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, NULL);
}

int main(int count, char **words) {
  if (count < 3) return 2;
  gtk_init();
  bench_start_meter();
  bench_watch_frames();
  size_t size = count > 3 ? atol(words[3]) : 0;
  GtkWidget *child = g_str_equal(words[2], "source") ? make_source(size) : g_str_equal(words[2], "list") ? make_list(size) : make_target();
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "title", words[1], "child", child, "default-width", 400, "default-height", 400, NULL));
  g_main_loop_run(g_main_loop_new(NULL, FALSE));
}
