// A GTK 3 window with a button for each file, which does at its launch what dragon does.
//
// Usage: dragon FILE...
#include <gtk/gtk.h>

#include "bench.h"

enum { THUMBNAIL_SIDE = 96, ICON_SIDE = 48 };

static GdkPixbuf *picture_of(const char *path) {
  GdkPixbuf *thumbnail = gdk_pixbuf_new_from_file_at_size(path, THUMBNAIL_SIDE, THUMBNAIL_SIDE, NULL);
  if (thumbnail) return thumbnail;
  GFileInfo *file = g_file_query_info(g_file_new_for_path(path), "standard::*", 0, NULL, NULL);
  if (!file) exit(1);
  GtkIconInfo *icon = gtk_icon_theme_lookup_by_gicon(gtk_icon_theme_get_default(), g_file_info_get_icon(file), ICON_SIDE, 0);
  return icon ? gtk_icon_info_load_icon(icon, NULL) : NULL;
}

static GtkWidget *make_button(const char *path) {
  GtkWidget *image = gtk_image_new_from_pixbuf(picture_of(path));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", path, "image", image, "always-show-image", TRUE, NULL);
  gtk_drag_source_set(button, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(button);
  return button;
}

int main(int count, char **words) {
  gtk_init(NULL, NULL);
  bench_watch_frames();
  GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  for (int index = 1; index < count; index++) gtk_container_add(GTK_CONTAINER(buttons), make_button(words[index]));
  gtk_widget_show_all(g_object_new(GTK_TYPE_WINDOW, "title", "dragon", "resizable", FALSE, "child", buttons, NULL));
  gtk_main();
}
