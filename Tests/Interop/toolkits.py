"""Plain Qt and GTK programs, which report all that happens to them."""

from contextlib import nullcontext
from pathlib import Path

from kinds import kind
from rig.wayland import XWaylandDesk
from subject import Limit, Subject


class Toolkit(Subject):
    displays = ["x11", "sway", "xwayland", "kwin"]
    incoming = ["text", "HTML", "link", "image", "one file", "many files", "folder"]

    def __init__(self, name, stage):
        super().__init__(name, stage)
        self.outgoing = [*self.incoming, "promised file"]
        if name == "gtk4":
            # PyGObject cannot read a raw type from a GTK 4 drop.
            self.outgoing.remove("HTML")

    def peer(self, **script):
        with self.desk.x11_clients() if isinstance(self.desk, XWaylandDesk) else nullcontext():
            return self.stage.toolkit(self.name, **script)

    def bring_in(self, name):
        data = kind(name, self.stage)
        peer = self.peer(stock=data.stock)
        probe = self.stage.probe(load=data.load)
        self.stage.drag(peer, probe)
        data.check_loaded(probe)

    def send_out(self, name):
        data = kind(name, self.stage)
        probe = self.stage.probe(*data.items)
        peer = self.peer(take=next(iter(data.stock)))
        self.stage.drag(probe, peer)
        data.check_taken(peer)

    def limit(self, direction, name):
        if isinstance(self.desk, XWaylandDesk) and (self.name, direction) == ("qt", "in"):
            return Limit("Qt refuses mutter's request, and the drop is empty", self.fails_with_plain_gtk)

    def fails_with_plain_gtk(self, name):
        # The desk finds a Wayland window by its colour.
        style = self.desk.folder / ".config/gtk-3.0/gtk.css"
        style.parent.mkdir(exist_ok=True)
        style.write_text("window { background: #0000ff; }")
        data = kind(name, self.stage)
        target = self.stage.gtk3(take=next(iter(data.stock)))
        self.stage.drag(self.peer(stock=data.stock), target)
        assert Path(target.expect("taken")["path"]).read_bytes() == b""
