// The lists that the C program scrolls, and whose rows DragKit reorders.
#include <gtk/gtk.h>

#include "bench.h"

enum { ROW_HEIGHT = 44 };

static GtkWidget *make_label(const char *text) {
  return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "margin-start", 16, "height-request", ROW_HEIGHT - 5, NULL);
}

static GtkWidget *make_box_row(gpointer item, gpointer unused) { return make_label(gtk_string_object_get_string(item)); }

static void make_row(GtkListItemFactory *factory, GtkListItem *item, gpointer unused) { gtk_list_item_set_child(item, make_label("")); }

static void fill_row(GtkListItemFactory *factory, GtkListItem *item, gpointer unused) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkWidget *make_list_view(GtkSelectionModel *rows) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(make_row), NULL);
  g_signal_connect(factory, "bind", G_CALLBACK(fill_row), NULL);
  return g_object_new(GTK_TYPE_LIST_VIEW, "model", rows, "factory", factory, "show-separators", TRUE, NULL);
}

void *bench_make_list(const char *kind, int count) {
  GListModel *rows = G_LIST_MODEL(gtk_string_list_new(NULL));
  for (int row = 0; row < count; row++) gtk_string_list_take(GTK_STRING_LIST(rows), g_strdup_printf("Row %d", row));
  if (g_str_equal(kind, "listbox")) {
    GtkListBox *box = g_object_new(GTK_TYPE_LIST_BOX, "show-separators", TRUE, NULL);
    gtk_list_box_bind_model(box, rows, make_box_row, NULL, NULL);
    return box;
  }
  if (g_str_equal(kind, "flowbox")) {
    GtkFlowBox *box = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "max-children-per-line", 3, NULL);
    gtk_flow_box_bind_model(box, rows, make_box_row, NULL, NULL);
    return box;
  }
  if (g_str_equal(kind, "selection")) {
    GtkSelectionModel *selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(rows));
    gtk_selection_model_select_range(selection, 3, count - 3, TRUE);
    return make_list_view(selection);
  }
  return make_list_view(GTK_SELECTION_MODEL(gtk_no_selection_new(rows)));
}

void *bench_list_adjustment(void *list) {
  return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(gtk_widget_get_ancestor(list, GTK_TYPE_SCROLLED_WINDOW)));
}

double bench_list_offset(void *list) { return gtk_adjustment_get_value(bench_list_adjustment(list)); }

void *bench_make_scroller(void *child) { return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, NULL); }

void bench_open_window(const char *title, void *child) {
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "title", title, "child", child, "default-width", 400, "default-height", 400, NULL));
}
