// The GtkListView that the C program scrolls, and whose rows DragKit reorders.
#include <gtk/gtk.h>

#include "bench.h"

enum { ROW_HEIGHT = 44 };

static void make_row(GtkListItemFactory *factory, GtkListItem *item, gpointer unused) {
  gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "margin-start", 16, "height-request", ROW_HEIGHT - 5, NULL));
}

static void fill_row(GtkListItemFactory *factory, GtkListItem *item, gpointer unused) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

void *bench_make_list(int count) {
  GtkStringList *rows = gtk_string_list_new(NULL);
  for (int row = 0; row < count; row++) gtk_string_list_take(rows, g_strdup_printf("Row %d", row));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(make_row), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(fill_row), NULL);
  GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(rows))), factory);
  gtk_list_view_set_show_separators(GTK_LIST_VIEW(list), TRUE);
  return list;
}

double bench_list_offset(void *list) { return gtk_adjustment_get_value(gtk_scrollable_get_vadjustment(list)); }

void *bench_make_scroller(void *child) { return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, NULL); }

void bench_open_window(const char *title, void *child) {
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "title", title, "child", child, "default-width", 400, "default-height", 400, NULL));
}
