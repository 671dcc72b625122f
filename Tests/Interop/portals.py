"""Drags while the real document portal runs, with and without a sandbox."""

import json
from pathlib import Path
from urllib.parse import unquote, urlparse

from kinds import TEXT, kind
from rig.desk import built
from rig.sandbox import DocumentPortal
from stage import PEERS, PYTHON
from subject import BESIDE, CORNER, Subject

EDIT = " and more"


def paths_of(taken):
    return [Path(unquote(urlparse(uri).path)) for uri in taken["uris"]]


class WithPortal(Subject):
    def __init__(self, name, stage):
        super().__init__(name, stage)
        self.portal = DocumentPortal(self.desk)

    def close(self):
        self.portal.close()

    def probe(self, *items, **script):
        probe = self.stage.probe(*items, corner=BESIDE, **script)
        probe.expect_line("found the file portal")
        return probe


class Unconfined(WithPortal):
    """A GTK 4 program with no sandbox. It prefers the portal to a list of files, if a drag offers both."""

    incoming = ["one file", "many files"]
    outgoing = ["one file", "many files", "folder", "folder as a URL", "one file missing"]

    def bring_in(self, name):
        data = kind(name, self.stage)
        probe = self.probe(load=data.load)
        self.stage.drag(self.stage.toolkit("gtk4", stock=data.stock, corner=CORNER), probe)
        data.check_loaded(probe)

    def send_out(self, name):
        data = kind({"folder as a URL": "folder", "one file missing": "many files"}.get(name, name), self.stage)
        items, missing = data.items, self.stage.folder / "missing.txt"
        if name == "folder as a URL":
            items = [{"url": Path(data.paths[0]).as_uri()}]
        elif name == "one file missing":
            items = [items[0], {"url": missing.as_uri()}, *items[1:]]
        peer = self.stage.toolkit("gtk4", take="uris", corner=CORNER)
        self.stage.drag(self.probe(*items), peer)
        taken = peer.expect("taken")
        assert [str(path) for path in paths_of(taken) if path != missing] == data.paths, taken


class Sandboxed(WithPortal):
    """A GTK 4 program in a sandbox. The files are hidden from the target, so that only the portal can bring them."""

    incoming = ["one file", "many files"]
    outgoing = ["one file", "many files", "promised file"]

    def confine(self, application, command, script, corner, sees_files):
        self.stage.window_count += 1
        title = f"Window{self.stage.window_count}"
        argument = self.desk.folder / f"{title}.json"
        argument.write_text(json.dumps({"title": title} | script))
        hidden = [] if sees_files else [self.stage.folder, self.desk.folder / ".cache"]
        return self.desk.open([*self.portal.sandbox(application, hidden), *command, argument], title, corner)

    def peer(self, **script):
        return self.confine("org.example.Peer", [PYTHON, PEERS / "gtk4.py"], script, CORNER, "stock" in script)

    def bring_in(self, name):
        data = kind(name, self.stage)
        probe = self.confine("org.example.Probe", [built("Probe")], {"load": data.load}, BESIDE, sees_files=False)
        probe.expect_line("found the file portal")
        # As it starts in a sandbox on Wayland, GTK warns that this desk has no portal for settings.
        probe.forget()
        self.stage.drag(self.peer(stock=data.stock), probe)
        probe.expect("loaded", len(data.paths))
        paths = [self.portal.outside("org.example.Probe", Path(event["path"])) for event in probe.events("loaded")]
        assert sorted(path.name for path in paths) == sorted(Path(path).name for path in data.paths), paths
        for path in paths:
            assert path.read_text() == "contents"
            path.write_text(EDIT)
        assert all(Path(path).read_text() == EDIT for path in data.paths)

    def send_out(self, name):
        data = kind(name, self.stage)
        peer = self.peer(take="uris", appends=EDIT)
        self.stage.drag(self.probe(*data.items), peer)
        taken = peer.expect("taken")
        expected = [(Path(path).name, "contents" + EDIT) for path in data.paths] or [("Nötes.txt", TEXT + EDIT)]
        assert all(path.is_relative_to(self.portal.folder) for path in paths_of(taken)), taken
        assert [(path.name, text) for path, text in zip(paths_of(taken), taken["texts"], strict=True)] == expected, (
            taken
        )
        assert all(Path(path).read_text() == "contents" + EDIT for path in data.paths)
