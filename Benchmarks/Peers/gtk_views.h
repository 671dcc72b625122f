// What the plain GTK program shows when it is no side of a drag.
#pragma once

#include <gtk/gtk.h>

// A file's icon and name, as `dragkit FILE` shows them.
GtkWidget *make_file_row(const char *path);
// A list that scrolls for ever, at the top speed of DragKit's autoscroll.
GtkWidget *make_scrolling_list(const char *kind, int count);
// A file's text, with the caret in its middle.
GtkWidget *make_text(const char *path);
// A picture whose size changes at every frame.
GtkWidget *make_growing_picture(const char *path);
// Reports how long a grid of constrained widgets takes to lay out, and then to resize.
GtkWidget *make_constrained_grid(void);
