"""A plain GTK 4 program. It takes the `stock`, `take`, `actions`, `title` and `folder` of gtk3.py.

With `appends`, it adds that text to each file that is dropped, and reports what the files then hold.
"""

import json
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "4.0", "Gdk": "4.0"})
from gi.repository import Gdk, Gio, GLib, GObject, Gtk  # noqa: E402

script = json.loads(Path(sys.argv[1]).read_text())


def emit(event, **fields):
    print(json.dumps({"event": event} | fields), flush=True)


def content(kind, value):
    if kind == "html":
        return Gdk.ContentProvider.new_for_bytes("text/html", GLib.Bytes.new(value.encode()))
    typed = {
        "text": lambda: GObject.Value(str, value),
        "uris": lambda: GObject.Value(
            Gdk.FileList, Gdk.FileList.new_from_list([Gio.File.new_for_uri(uri) for uri in value])
        ),
        "image": lambda: GObject.Value(Gdk.Texture, Gdk.Texture.new_from_filename(value)),
    }
    return Gdk.ContentProvider.new_for_value(typed[kind]())


def append(path):
    try:
        with open(path, "a") as file:
            file.write(script["appends"])
        return Path(path).read_text()
    except OSError as error:
        return str(error)


def taken(_target, value, _x, _y):
    read = {
        "text": lambda: {"text": value},
        "uris": lambda: {"uris": [file.get_uri() for file in value.get_files()]},
        "image": lambda: {"width": value.get_width()},
    }
    fields = read[script["take"]]()
    if "appends" in script:
        fields["texts"] = [append(file.get_path()) for file in value.get_files()]
    emit("taken", **fields)
    return True


area = Gtk.Box()
if "stock" in script:
    action = getattr(Gdk.DragAction, script.get("actions", "copy").upper())
    source = Gtk.DragSource(content=content(*next(iter(script["stock"].items()))), actions=action)
    source.connect("drag-begin", lambda *_: emit("offering"))
    source.connect("drag-end", lambda _source, _drag, delete: emit("ended", delete=delete))
    area.add_controller(source)
if "take" in script:
    target = Gtk.DropTarget.new(
        {"text": str, "uris": Gdk.FileList, "image": Gdk.Texture}[script["take"]], Gdk.DragAction.COPY
    )
    target.connect("motion", lambda _target, _x, y: emit("hover", y=y) or Gdk.DragAction.COPY)
    target.connect("drop", taken)
    area.add_controller(target)
Gtk.Window(title=script["title"], child=area, default_width=400, default_height=400, decorated=False).present()
GLib.MainLoop().run()
