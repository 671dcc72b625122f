"""Archive managers, whose files do not exist until after the drop."""

import subprocess
from pathlib import Path

from subject import Application, Limit

MEMBERS = {
    "one file": ["forêt 100% #1.txt"],
    "many files": ["a.txt", "b c.txt", "ü.txt"],
    # Xarchiver opens a folder that is alone in an archive.
    "folder": ["Demos/inner.txt", "Extras/other.txt"],
}


def top_names(name):
    return sorted({Path(member).parts[0] for member in MEMBERS[name]})


class Archiver(Application):
    incoming = list(MEMBERS)
    FIRST_ROW = {"file-roller": (60, 137), "xarchiver": (250, 152), "ark": (40, 62)}

    def open_archive(self, name):
        """Shows a zip with all its rows selected, and returns the place of the first."""
        archive = self.stage.folder / f"Bundle{self.incoming.index(name)}.zip"
        for member in MEMBERS[name]:
            self.stage.file(f"members/{member}", f"contents of {member}")
        # Xarchiver lists nothing of what Python's `writestr` makes.
        command = ["zip", "--quiet", "--recurse-paths", archive, *top_names(name)]
        subprocess.run(command, cwd=self.stage.folder / "members", env=self.desk.env, check=True, timeout=60)
        window = self.show([self.name, archive], archive.stem)
        self.select_all(window.at(400, 400))
        return window.at(*self.FIRST_ROW[self.name])

    def bring_in(self, name):
        probe = self.probe(load="place:public.item")
        self.drag_from(self.open_archive(name), probe)
        names = top_names(name)
        probe.expect("loaded", len(names))
        paths = [Path(event["path"]) for event in probe.events("loaded")]
        assert sorted(path.name for path in paths) == names, paths
        for member in MEMBERS[name]:
            assert (paths[0].parent / member).read_text() == f"contents of {member}"

    def limit(self, direction, name):
        if self.is_on_wayland and self.name != "ark":
            return Limit("it offers files only by direct save, which Wayland lacks", self.fails_with_plain_gtk)

    def fails_with_plain_gtk(self, name):
        peer = self.plain_gtk(take="uris")
        self.drag_from(self.open_archive(name), peer)
        assert "XdndDirectSave0" in peer.expect("hover")["types"]
        assert "text/uri-list" not in peer.expect("hover")["types"]
        assert not peer.events("drop")
