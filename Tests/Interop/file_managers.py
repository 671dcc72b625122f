"""File managers, each showing one folder."""

import re
import time
from pathlib import Path

from kinds import TEXT, kind
from rig.desk import SCREEN
from rig.waiting import wait_for
from subject import IS_ROOT, Application


class FileManager(Application):
    incoming = ["one file", "many files", "folder"]
    outgoing = ["image", "one file", "many files", "folder", "promised file", "slow file", "text, image and link"]
    FIRST_ICON = {"thunar": (232, 132 if IS_ROOT else 96), "nautilus": (290, 120)}

    def browse(self, folder):
        return self.show([self.name, folder], folder.name)

    def first_item(self, window):
        return window.at(*self.FIRST_ICON[self.name])

    def bring_in(self, name):
        data = kind(name, self.stage)
        probe, window = self.probe(load=data.load), self.browse(Path(data.paths[0]).parent)
        self.select_all(window.at(600, 500))
        self.drag_from(self.first_item(window), probe)
        data.check_loaded(probe)

    def send_out(self, name):
        folder = self.stage.folder / f"Inbox{self.outgoing.index(name)}"
        folder.mkdir()
        window = self.browse(folder)
        if name == "slow file":
            self.send_slow_file(window, folder)
        elif name == "text, image and link":
            self.send_mixture(window)
        else:
            self.send_files(kind(name, self.stage), window, folder)

    def send_files(self, data, window, folder):
        promised = "Nötes.txt" if data.name == "promised file" else "Image.png"
        expected = {Path(path).name for path in data.paths} or {promised}
        self.drag_to(self.probe(*data.items), window.at(500, 400))
        self.choose_copy()
        wait_for("the copies", lambda: {path.name for path in folder.iterdir() if path.stat().st_size} == expected)
        assert all(Path(path).exists() for path in data.paths)

    def send_mixture(self, window):
        items = [{"text": TEXT}, {"image": self.stage.image()}, {"url": "https://example.invalid"}]
        self.drag_to(self.probe(*items), window.at(500, 400))
        # Some file managers stop to ask about the link. All that matters is that they survive it.
        time.sleep(2)
        assert window.process.poll() is None

    def send_slow_file(self, window, folder):
        """Lets go of a file three seconds before it is ready. On Wayland the source may be told that it failed."""
        gate, copy = self.stage.folder / "gate", folder / "Report.pdf"
        item = {"name": "Report", "type": "com.adobe.pdf", "data": self.stage.file("report", TEXT), "gate": str(gate)}
        probe = self.probe(item)
        self.drag_to(probe, window.at(500, 400))
        time.sleep(3)
        gate.touch()
        end = probe.expect("didEnd")
        if self.is_on_wayland and end["operation"] == "cancel" and end["error"]:
            self.remark = f"the source is told: {end['error']}"
            return
        self.choose_copy()
        wait_for(f"the file, after {end}", lambda: copy.exists() and copy.read_text() == TEXT)

    def choose_copy(self):
        """Answers a file manager that asks what to do with a drop."""


class Dolphin(FileManager):
    # A run of the blues behind a selected name. Its place depends on a banner whose height varies.
    SELECTION = re.compile(rb"(?:[\x2c-\x34][\x86-\x94][\xc0-\xd0]){8}")

    def first_item(self, window):
        found = wait_for("a selected name", lambda: self.SELECTION.search(self.desk.pixels()))
        y, x = divmod(found.start() // 3, SCREEN[0])
        return x + 8, y + 8

    def choose_copy(self):
        # The key of "Copy Here", in the menu that it shows for every drop.
        time.sleep(1.5)
        self.desk.type_key("c")
