#pragma once

#include <gtk/gtk.h>

// GTK has no call that says which item of its model a child of a list view or a grid view shows. From 4.12 the child
// has a property for it. Before that it is a private field, laid out like this in each of those releases.
typedef struct {
  gpointer factory;
  gpointer list_item;
  gpointer item;
  guint position;
} DragKitOldListRow;

// Returns GTK_INVALID_LIST_POSITION for a child that shows no item, such as a header or the rubber band.
static inline guint dragkit_list_row_get_position(GtkWidget *row) {
  guint position = GTK_INVALID_LIST_POSITION;
  GObjectClass *class = G_OBJECT_GET_CLASS(row);
  if (g_object_class_find_property(class, "position") != NULL) {
    g_object_get(row, "position", &position, NULL);
  } else if (gtk_get_minor_version() < 12 && g_str_equal(G_OBJECT_TYPE_NAME(row), "GtkListItemWidget")) {
    DragKitOldListRow *fields = G_STRUCT_MEMBER_P(row, g_type_class_get_instance_private_offset(class));
    position = fields->position;
  }
  return position;
}

// Returns a new reference to the model that another one selects from, sorts or filters, or NULL if there is none.
static inline gpointer dragkit_object_get_model(gpointer object) {
  gpointer model = NULL;
  GParamSpec *property = g_object_class_find_property(G_OBJECT_GET_CLASS(object), "model");
  if (property != NULL && g_type_is_a(property->value_type, G_TYPE_LIST_MODEL)) {
    g_object_get(object, "model", &model, NULL);
  }
  return model;
}
