#pragma once

#include <gtk/gtk.h>

// GTK has no call that says which item of its model a child of a list view or a grid view shows, so this reads a
// private field. These are the first private fields of GtkListItemBase, which came with GTK 4.12.
typedef struct {
  gpointer item;
  guint position;
} DragKitListRow;

// Before that they were GtkListItemWidget's.
typedef struct {
  gpointer factory;
  gpointer list_item;
  DragKitListRow row;
} DragKitOldListRow;

// Returns no item and GTK_INVALID_LIST_POSITION for a child that shows none, such as a header or the rubber band.
// With a GTK that has moved the fields both are nonsense: compare the item with the model's, and never follow it.
static inline DragKitListRow dragkit_list_row_read(GtkWidget *child) {
  GType new_type = g_type_from_name("GtkListItemBase");
  GType type = new_type != 0 ? new_type : g_type_from_name("GtkListItemWidget");
  if (type == 0 || !G_TYPE_CHECK_INSTANCE_TYPE(child, type)) return (DragKitListRow){NULL, GTK_INVALID_LIST_POSITION};
  gpointer fields = G_STRUCT_MEMBER_P(child, g_type_class_get_instance_private_offset(g_type_class_peek(type)));
  return new_type != 0 ? *(DragKitListRow *)fields : ((DragKitOldListRow *)fields)->row;
}

// Returns a new reference to the model that another one selects from, sorts or filters, or NULL if there is none.
static inline GListModel *dragkit_list_model_get_model(GListModel *object) {
  GListModel *model = NULL;
  GParamSpec *property = g_object_class_find_property(G_OBJECT_GET_CLASS(object), "model");
  if (property != NULL && g_type_is_a(property->value_type, G_TYPE_LIST_MODEL)) {
    g_object_get(object, "model", &model, NULL);
  }
  return model;
}
