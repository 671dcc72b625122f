"""Stands in for Ark on the session bus, as `org.dragkit.Ark`. It extracts one file at once, and a second only when it
has been asked three times whether it is busy."""

from pathlib import Path

from gi.repository import Gio, GLib

DESCRIPTION = """<node>
<interface name="org.kde.ark.DndExtract"><method name="extractSelectedFilesTo"><arg type="s"/></method></interface>
<interface name="org.kde.KMainWindow">
<method name="actionIsEnabled"><arg type="s"/><arg type="b" direction="out"/></method></interface></node>"""
job = {}


def extract(*call):
    job.update(folder=Path(call[-2][0]), questions=0)
    (job["folder"] / "a.txt").write_text("ebb")
    call[-1].return_value(None)


def is_enabled(*call):
    job["questions"] += 1
    if job["questions"] == 3:
        (job["folder"] / "b.txt").write_text("flow")
    call[-1].return_value(GLib.Variant("(b)", [job["questions"] >= 3]))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
extractor, window = Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces
bus.register_object("/DndExtract/1", extractor, extract)
bus.register_object("/ark/MainWindow_1", window, is_enabled)
Gio.bus_own_name_on_connection(bus, "org.dragkit.Ark", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
