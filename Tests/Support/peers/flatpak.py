"""Stands in for Flatpak's own portal, whose version a newer GTK asks for when it starts in a sandbox."""

from gi.repository import Gio, GLib

NAME = "org.freedesktop.portal.Flatpak"
DESCRIPTION = f'<node><interface name="{NAME}"><property name="version" type="u" access="read"/></interface></node>'

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
interface = Gio.DBusNodeInfo.new_for_xml(DESCRIPTION).interfaces[0]
bus.register_object("/org/freedesktop/portal/Flatpak", interface, None, lambda *_: GLib.Variant("u", 6), None)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE)
GLib.MainLoop().run()
