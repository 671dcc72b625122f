"""Each end of X11's direct save (XDS), in plain GTK 3. Its one argument is a file that holds a JSON object:

saves    the names and contents of the files that a drag makes, whatever name it suggested, as archive managers do
links    the names and targets of the symbolic links that it makes too
  answer   what it then says: "S" (the default) or "E"
into     the folder in which a drop has files saved
prefers  true to wait for a list of files, if there is one, before accepting a drag, as Thunar does
  silent   true not even to refuse the drag meanwhile, as in Thunar's side pane
"""

import json
import sys
from pathlib import Path
from urllib.parse import unquote, urlparse

import gi
import Xlib.display

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0", "GdkX11": "3.0"})
from gi.repository import Gdk, GdkX11, Gtk  # noqa: E402

DIRECT_SAVE = "XdndDirectSave0"
script = json.loads(Path(sys.argv[1]).read_text())
server = Xlib.display.Display()


def emit(event, **fields):
    print(json.dumps({"event": event} | fields), flush=True)


def source_window(context):
    return server.create_resource_object("window", GdkX11.X11Window.get_xid(context.get_source_window()))


def read(context):
    value = source_window(context).get_full_property(server.intern_atom(DIRECT_SAVE), 0).value
    return bytes(value).decode()


def write(context, text):
    kind = server.intern_atom("text/plain")
    source_window(context).change_property(server.intern_atom(DIRECT_SAVE), kind, 8, text.encode())
    server.sync()


def begin(_widget, context):
    Gdk.Display.get_default().sync()
    write(context, "xds.txt")
    emit("offering")


def save(_widget, context, selection, _info, _time):
    folder = Path(unquote(urlparse(read(context)).path)).parent
    for name, contents in script["saves"].items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(contents)
    for name, target in script.get("links", {}).items():
        (folder / name).symlink_to(target)
    emit("saved", folder=str(folder))
    selection.set(selection.get_target(), 8, script.get("answer", "S").encode())


def hover(widget, context, _x, y, when):
    types = {each.name(): each for each in context.list_targets()}
    is_waiting = script.get("prefers") and "text/uri-list" in types
    if is_waiting:
        widget.drag_get_data(context, types["text/uri-list"], when)
    if not (is_waiting and script.get("silent")):
        Gdk.drag_status(context, Gdk.DragAction.COPY if DIRECT_SAVE in types and not is_waiting else 0, when)
    emit("hover", y=y, types=list(types))
    return True


def drop(widget, context, _x, _y, when):
    write(context, (Path(script["into"]) / read(context)).as_uri())
    widget.drag_get_data(context, Gdk.Atom.intern(DIRECT_SAVE, False), when)
    return True


def receive(_widget, context, _x, _y, selection, _info, when):
    if selection.get_target().name() == DIRECT_SAVE:
        emit("taken", answer=selection.get_data().decode())
        Gtk.drag_finish(context, selection.get_data() == b"S", False, when)


area = Gtk.EventBox()
if "saves" in script:
    area.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [Gtk.TargetEntry.new(DIRECT_SAVE, 0, 0)], Gdk.DragAction.COPY)
    area.connect("drag-begin", begin)
    area.connect("drag-data-get", save)
    area.connect("drag-end", lambda *_: emit("ended"))
else:
    area.drag_dest_set(0, [], Gdk.DragAction.COPY)
    area.connect("drag-motion", hover)
    area.connect("drag-drop", drop)
    area.connect("drag-data-received", receive)
Gtk.Window(title=script["title"], child=area, default_width=400, default_height=400, decorated=False).show_all()
Gtk.main()
