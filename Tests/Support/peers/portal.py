"""Stands in for the desktop's portals.

Its colour scheme is dark at first, and light after SIGUSR1. Its file transfer knows the key "granted" for
the files named as arguments, and reports each file that is added to a transfer.
"""

import json
import os
import signal
import sys

from gi.repository import Gio, GLib

PATH, INTERFACE = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
DESCRIPTION = f"""<node><interface name="{INTERFACE}"><method name="Read">
<arg type="s" direction="in"/><arg type="s" direction="in"/><arg type="v" direction="out"/>
</method></interface></node>"""


def read(*call):
    call[-1].return_value(GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))]))


def go_light():
    change = GLib.Variant("(ssv)", ["org.freedesktop.appearance", "color-scheme", GLib.Variant("u", 0)])
    bus.emit_signal(None, PATH, INTERFACE, "SettingChanged", change)


def transfer(*call):
    method, arguments, invocation = call[-3:]
    if method == "StartTransfer":
        invocation.return_value(GLib.Variant("(s)", ["fresh"]))
    elif method == "AddFiles":
        descriptors = invocation.get_message().get_unix_fd_list()
        for index in arguments[1]:
            print(
                json.dumps({"event": "added", "path": os.readlink(f"/proc/self/fd/{descriptors.get(index)}")}),
                flush=True,
            )
        invocation.return_value(None)
    elif arguments[0] == "granted":
        invocation.return_value(GLib.Variant("(as)", [sys.argv[1:]]))
    else:
        invocation.return_dbus_error("org.freedesktop.DBus.Error.AccessDenied", "Invalid transfer")


TRANSFER = """<node><interface name="org.freedesktop.portal.FileTransfer">
<property name="version" type="u" access="read"/>
<method name="StartTransfer"><arg type="a{sv}"/><arg type="s" direction="out"/></method>
<method name="AddFiles"><arg type="s"/><arg type="ah"/><arg type="a{sv}"/></method>
<method name="RetrieveFiles"><arg type="s"/><arg type="a{sv}"/><arg type="as" direction="out"/></method>
</interface></node>"""

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces[0], read)
bus.register_object(
    "/org/freedesktop/portal/documents",
    Gio.DBusNodeInfo.new_for_xml(TRANSFER).interfaces[0],
    transfer,
    lambda *_: GLib.Variant("u", 1),
)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Documents", 0)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, go_light)
GLib.MainLoop().run()
