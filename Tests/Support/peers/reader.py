"""A stand-in for a screen reader. It reports announcements, and each object that takes the focus."""

import json

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402


def describe(node):
    node.clear_cache()
    area = node.get_extents(Atspi.CoordType.WINDOW) if node.get_role_name() != "application" else None
    return {
        "role": node.get_role_name(),
        "name": node.get_name(),
        "hint": node.get_description(),
        "size": area and [area.width, area.height],
        "isSelected": node.get_state_set().contains(Atspi.StateType.SELECTED),
    }


def descendants(node, holder=""):
    try:
        found = describe(node) | {"holder": holder}
        children = [node.get_child_at_index(index) for index in range(node.get_child_count())]
    except GLib.GError:
        # It went away while it was being read.
        return []
    return [found] + [each for child in children if child for each in descendants(child, found["name"])]


def focused(event):
    if event.detail1:
        report = {"event": "focus"} | describe(event.source) | {"all": descendants(event.source.get_application())}
        print(json.dumps(report), flush=True)


def inserted(event):
    text = event.source.get_text_iface()
    whole = Atspi.Text.get_text(text, 0, -1)
    print(
        json.dumps({"event": "inserted", "name": event.source.get_name(), "new": event.any_data, "text": whole}),
        flush=True,
    )


def announced(event):
    print(json.dumps({"event": "announcement", "name": event.any_data}), flush=True)


def look_for_apps(known):
    desktop = Atspi.get_desktop(0)
    for app in (desktop.get_child_at_index(index) for index in range(desktop.get_child_count())):
        if app not in known and any(each["role"] in ("label", "text", "list item") for each in descendants(app)):
            known.append(app)
            print("reading", app.get_name(), flush=True)
    return True


GLib.timeout_add(50, look_for_apps, [])
listener = Atspi.EventListener.new(focused)
listener.register("object:state-changed:focused")
announcements = Atspi.EventListener.new(announced)
announcements.register("object:announcement")
insertions = Atspi.EventListener.new(inserted)
insertions.register("object:text-changed:insert")
print("ready", flush=True)
Atspi.event_main()
