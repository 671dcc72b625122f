"""Plain Qt and GTK programs, which report all that happens to them."""

from contextlib import nullcontext

from kinds import kind
from rig.wayland import XWaylandDesk
from subject import Subject


class Toolkit(Subject):
    displays = ["x11", "sway", "xwayland"]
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
        probe = self.stage.probe(load=data.load)
        self.stage.drag(self.peer(stock=data.stock), probe)
        data.check_loaded(probe)

    def send_out(self, name):
        data = kind(name, self.stage)
        probe = self.stage.probe(*data.items)
        peer = self.peer(take=next(iter(data.stock)))
        self.stage.drag(probe, peer)
        data.check_taken(peer)
