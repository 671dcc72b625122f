#include "gtk_views.h"

#include <stdlib.h>

#include "bench.h"

GtkWidget *make_file_row(const char *path) {
  GFileInfo *file = g_file_query_info(g_file_new_for_path(path), "standard::*", 0, NULL, NULL);
  if (!file) exit(1);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_IMAGE, "gicon", g_file_info_get_icon(file), "pixel-size", 48, NULL));
  gtk_box_append(GTK_BOX(row), gtk_label_new(g_file_info_get_display_name(file)));
  return row;
}

static gboolean scroll(GtkWidget *list, GdkFrameClock *clock, gpointer unused) {
  static double start;
  if (!start) start = bench_now();
  gtk_adjustment_set_value(bench_list_adjustment(list), (int)((bench_now() - start) * 1.4));
  return G_SOURCE_CONTINUE;
}

GtkWidget *make_scrolling_list(const char *kind, int count) {
  GtkWidget *list = bench_make_list(kind, count);
  gtk_widget_add_tick_callback(list, scroll, NULL, NULL);
  return bench_make_scroller(list);
}

static void report_length(GtkTextBuffer *buffer) { bench_emit("typed", "length", gtk_text_buffer_get_char_count(buffer)); }

GtkWidget *make_text(const char *path) {
  char *text;
  gsize length;
  if (!g_file_get_contents(path, &text, &length, NULL)) exit(1);
  GtkTextView *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(view);
  GtkTextIter middle;
  gtk_text_buffer_set_text(buffer, text, length);
  gtk_text_buffer_get_iter_at_offset(buffer, &middle, length / 2);
  gtk_text_buffer_place_cursor(buffer, &middle);
  g_signal_connect(buffer, "changed", G_CALLBACK(report_length), NULL);
  return bench_make_scroller(view);
}

static gboolean grow(GtkWidget *picture, GdkFrameClock *clock, gpointer unused) {
  int margin = 400 - bench_picture_side();
  gtk_widget_set_margin_end(picture, margin);
  gtk_widget_set_margin_bottom(picture, margin);
  return G_SOURCE_CONTINUE;
}

GtkWidget *make_growing_picture(const char *path) {
  GtkWidget *picture = gtk_picture_new_for_filename(path);
  gtk_widget_add_tick_callback(picture, grow, NULL, NULL);
  return picture;
}

static void tie(GtkConstraintLayout *layout, gpointer target, int attribute, gpointer source, int other) {
  gtk_constraint_layout_add_constraint(
      layout, gtk_constraint_new(target, attribute, GTK_CONSTRAINT_RELATION_EQ, source, other, 1, 0, GTK_CONSTRAINT_STRENGTH_REQUIRED));
}

// The constraints are those of BenchApp's `ConstrainedGrid`. `NULL` stands for the grid itself.
static void constrain(GtkConstraintLayout *layout, GtkWidget **cells, int index) {
  GtkWidget *cell = cells[index];
  int column = index % BENCH_COLUMNS;
  if (column > 0) {
    tie(layout, cell, GTK_CONSTRAINT_ATTRIBUTE_LEFT, cells[index - 1], GTK_CONSTRAINT_ATTRIBUTE_RIGHT);
    tie(layout, cell, GTK_CONSTRAINT_ATTRIBUTE_WIDTH, cells[index - 1], GTK_CONSTRAINT_ATTRIBUTE_WIDTH);
  } else {
    tie(layout, cell, GTK_CONSTRAINT_ATTRIBUTE_LEFT, NULL, GTK_CONSTRAINT_ATTRIBUTE_LEFT);
  }
  if (column == BENCH_COLUMNS - 1) tie(layout, cell, GTK_CONSTRAINT_ATTRIBUTE_RIGHT, NULL, GTK_CONSTRAINT_ATTRIBUTE_RIGHT);
  if (index >= BENCH_COLUMNS) {
    tie(layout, cell, GTK_CONSTRAINT_ATTRIBUTE_TOP, cells[index - BENCH_COLUMNS], GTK_CONSTRAINT_ATTRIBUTE_BOTTOM);
  } else {
    tie(layout, cell, GTK_CONSTRAINT_ATTRIBUTE_TOP, NULL, GTK_CONSTRAINT_ATTRIBUTE_TOP);
  }
  gtk_constraint_layout_add_constraint(
      layout, gtk_constraint_new_constant(cell, GTK_CONSTRAINT_ATTRIBUTE_HEIGHT, GTK_CONSTRAINT_RELATION_EQ, 10, GTK_CONSTRAINT_STRENGTH_REQUIRED));
}

static void lay_out(GtkWidget *grid, int width) {
  gtk_widget_measure(grid, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate(grid, width, 400, -1, NULL);
  graphene_rect_t last;
  if (!gtk_widget_compute_bounds(gtk_widget_get_last_child(grid), grid, &last)) exit(1);
  if (ABS(last.size.width - width / BENCH_COLUMNS) > 1 || ABS(last.origin.y - 390) > 1) exit(1);
}

// GTK's solver belongs to a window, so the grid is filled when that is on screen.
static gboolean time_grid(gpointer grid) {
  static GtkWidget *cells[BENCH_CELLS];
  double start = bench_now();
  GtkLayoutManager *layout = gtk_constraint_layout_new();
  gtk_widget_set_layout_manager(grid, layout);
  for (int index = 0; index < BENCH_CELLS; index++) {
    cells[index] = gtk_drawing_area_new();
    gtk_widget_set_parent(cells[index], grid);
    constrain(GTK_CONSTRAINT_LAYOUT(layout), cells, index);
  }
  lay_out(grid, 400);
  bench_emit("laid out", "ms", bench_now() - start);
  start = bench_now();
  lay_out(grid, 500);
  bench_emit("resized", "ms", bench_now() - start);
  return G_SOURCE_REMOVE;
}

GtkWidget *make_constrained_grid(void) {
  GtkWidget *grid = gtk_drawing_area_new();
  g_timeout_add(300, time_grid, grid);
  return grid;
}
