"""Stands in for the desktop portal's settings: dark at first, and light after SIGUSR1."""

import signal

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


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces[0], read)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, go_light)
GLib.MainLoop().run()
