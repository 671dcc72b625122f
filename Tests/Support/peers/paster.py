"""Pastes one large type from X11's clipboard, and stops after the first piece until a file exists.

Usage: paster.py MIME_TYPE GATE
"""

import hashlib
import json
import sys
import time
from pathlib import Path

from Xlib import X, display


def emit(event, **fields):
    print(json.dumps({"event": event} | fields), flush=True)


def take_piece():
    while True:
        event = server.next_event()
        if event.type == X.PropertyNotify and event.state == X.PropertyNewValue:
            return bytes(window.get_property(mailbox, X.AnyPropertyType, 0, 1 << 28, delete=True).value)


server = display.Display()
window = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent, event_mask=X.PropertyChangeMask)
mailbox = server.intern_atom("PASTE")
window.convert_selection(server.intern_atom("CLIPBOARD"), server.intern_atom(sys.argv[1]), mailbox, X.CurrentTime)
while server.next_event().type != X.SelectionNotify:
    pass
window.delete_property(mailbox)
digest = hashlib.sha256(take_piece())
emit("begun")
while not Path(sys.argv[2]).exists():
    time.sleep(0.01)
for piece in iter(take_piece, b""):
    digest.update(piece)
emit("pasted", digest=digest.hexdigest())
