"""A plain GTK 3 program to drag from and drop on. It shares no code with DragKit or GTK 4.

Its one argument is a file that holds a JSON object:
  offer    MIME types and the files whose bytes a drag gives under them
  stock    {"text": ...}, {"html": ...}, {"uris": [...]} or {"image": path}, offered as GTK itself does
  silent   true never to answer a request for data
  gate     the name of a file in `folder` that must exist before a request for data is answered
  take     the MIME type that a drop reads, or "text", "uris" or "image" to let GTK choose
  peek     true to read it as soon as a drag enters too
  refuses  true to refuse the drag all the same
  finish   "never" to leave a drop unread, "late" to read it and never finish, "failed" to report a failure,
           or "move" to report a move
  actions  "copy" (the default), "move" or "link"
  moves    true to take dropped files away into `folder`, as a file manager does
  color    the red, green and blue of the window, from 0 to 1
  folder   where what is read is kept

As its drag ends on X11, GTK 3 clears the drag's selection without asking whose it is. A hand cannot begin another
program's drag in that instant, but the rig can, so it first expects "ended".
"""

import json
import sys
import time
import uuid
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0", "GdkPixbuf": "2.0"})
from gi.repository import Gdk, GdkPixbuf, Gtk  # noqa: E402

script = json.loads(Path(sys.argv[1]).read_text())
action = getattr(Gdk.DragAction, script.get("actions", "copy").upper())


def emit(event, **fields):
    print(json.dumps({"event": event} | fields), flush=True)


def targets(kind):
    found = Gtk.TargetList.new([])
    if kind == "text":
        found.add_text_targets(0)
    elif kind == "uris":
        found.add_uri_targets(0)
    elif kind == "image":
        found.add_image_targets(0, True)
    elif kind == "html":
        return targets("text/html")
    else:
        for name in [kind] if isinstance(kind, str) else kind:
            found.add(Gdk.Atom.intern(name, False), 0, 0)
    return found


def begin(_widget, context):
    context.connect("action-changed", lambda _, chosen: emit("answered", accepts=bool(chosen)))
    emit("offering")


def give(_widget, _context, selection, _info, _time):
    emit("asked", type=selection.get_target().name())
    stock = script.get("stock", {})
    while "gate" in script and not (Path(script["folder"]) / script["gate"]).exists():
        Gtk.main_iteration_do(False)
        time.sleep(0.005)
    if script.get("silent"):
        time.sleep(3600)
    elif "text" in stock:
        selection.set_text(stock["text"], -1)
    elif "html" in stock:
        selection.set(selection.get_target(), 8, stock["html"].encode())
    elif "uris" in stock:
        selection.set_uris(stock["uris"])
    elif "image" in stock:
        selection.set_pixbuf(GdkPixbuf.Pixbuf.new_from_file(stock["image"]))
    else:
        selection.set(selection.get_target(), 8, Path(script["offer"][selection.get_target().name()]).read_bytes())


class Destination:
    def __init__(self, widget):
        self.is_dropped = self.has_peeked = False
        widget.drag_dest_set(0, [], action)
        widget.drag_dest_set_target_list(targets(script["take"]))
        widget.connect("drag-motion", self.hover)
        widget.connect("drag-drop", self.drop)
        widget.connect("drag-data-received", self.receive)

    def hover(self, widget, context, _x, y, when):
        wanted = widget.drag_dest_find_target(context, None)
        is_wanted = wanted is not None and wanted.name() != "NONE" and context.get_actions() & action
        if is_wanted and script.get("peek") and not self.has_peeked:
            self.has_peeked = True
            widget.drag_get_data(context, wanted, when)
        Gdk.drag_status(context, action if is_wanted and not script.get("refuses") else 0, when)
        emit("hover", y=y, types=[each.name() for each in context.list_targets()])
        return True

    def drop(self, widget, context, _x, _y, when):
        self.is_dropped = True
        emit("drop")
        if script.get("finish") != "never":
            widget.drag_get_data(context, widget.drag_dest_find_target(context, None), when)
        return True

    def receive(self, _widget, context, _x, _y, selection, _info, when):
        path = Path(script["folder"]) / uuid.uuid4().hex
        path.write_bytes(selection.get_data())
        image = selection.get_pixbuf() if script["take"] == "image" else None
        text = path.read_text() if script["take"] == "html" else selection.get_text()
        fields = {"text": text, "uris": selection.get_uris(), "width": image and image.get_width()}
        for uri in selection.get_uris() if script.get("moves") else []:
            Path(uri.removeprefix("file://")).rename(path)
        emit("taken" if self.is_dropped else "peeked", path=str(path), **fields)
        if self.is_dropped and script.get("finish") != "late":
            self.is_dropped = False
            Gtk.drag_finish(context, script.get("finish") != "failed", script.get("finish") == "move", when)


area = Gtk.EventBox()
if "color" in script:
    area.override_background_color(Gtk.StateFlags.NORMAL, Gdk.RGBA(*script["color"]))
if offered := script.get("offer") or script.get("stock"):
    area.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], action)
    area.drag_source_set_target_list(targets(list(offered) if "offer" in script else next(iter(offered))))
    area.connect("drag-begin", begin)
    area.connect("drag-data-get", give)
    area.connect("drag-data-delete", lambda *_: emit("delete"))
    area.connect("drag-end", lambda *_: emit("ended"))
if "take" in script:
    Destination(area)
Gtk.Window(title=script["title"], child=area, default_width=400, default_height=400, decorated=False).show_all()
Gtk.main()
