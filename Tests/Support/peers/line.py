"""Each end of the direct line, written from docs/direct-line.md with plain GDBus.

line.py load INVITATION_FILE [TOKEN]   opens the line and asks for the first type of the first item
line.py serve INVITATION_FILE          writes an invitation, and answers Open with nonsense
"""

import json
import secrets
import sys
from pathlib import Path

from gi.repository import Gio, GLib

PATH, INTERFACE = "/org/dragkit/Line", "org.dragkit.Line1"


def emit(event, **fields):
    print(json.dumps({"event": event} | fields), flush=True)


def load(invitation, wrong_token=None):
    _, name, token = invitation.read_text().splitlines()[:3]
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
    line = Gio.DBusConnection.new_for_address_sync(f"unix:abstract={name}", flags, None, None)
    line.connect("closed", lambda *_: emit("closed"))
    line.signal_subscribe(
        None, INTERFACE, None, PATH, None, 0, lambda *signal: emit(signal[4], body=signal[5].unpack())
    )
    try:
        items, _ = line.call_sync(
            None, PATH, INTERFACE, "Open", GLib.Variant("(s)", [wrong_token or token]), None, 0, -1
        )
        emit("opened", items=items)
    except GLib.Error as error:
        emit("refused", message=error.message)
    line.call(None, PATH, INTERFACE, "Load", GLib.Variant("(a(uuuu))", [[(1, 0, 0, 0)]]), None, 0, -1)
    line.flush_sync()
    emit("asked")
    return line


def serve(invitation):
    def answer(line, message, is_incoming):
        if not is_incoming:
            return message
        reply = message.new_method_reply()
        reply.set_body(GLib.Variant("(as)", [["not", "items"]]))
        line.send_message(reply, 0)
        emit("answered")
        return None

    name, lines = f"dragkit-{secrets.token_hex(16)}", []
    server = Gio.DBusServer.new_sync(f"unix:abstract={name}", 0, Gio.dbus_generate_guid())
    server.connect("new-connection", lambda _, line: lines.append(line) or bool(line.add_filter(answer)))
    server.start()
    invitation.write_text(f"1\n{name}\n{secrets.token_hex(16)}\n")
    emit("serving")
    return server


kept = {"load": load, "serve": serve}[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
GLib.MainLoop().run()
