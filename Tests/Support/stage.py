import json
from pathlib import Path

from rig.desk import built

PEERS = Path(__file__).parent / "peers"
PYTHON = "/usr/bin/python3"
# Settings under which a use of freed memory crashes.
POISONING_FREED_MEMORY = {"G_SLICE": "always-malloc", "MALLOC_PERTURB_": "165"}


class Stage:
    """A desk with places for three windows in a row. A probe drags from `TOP` and takes drops at `BOTTOM`."""

    TOP, BOTTOM = (200, 100), (200, 300)

    def __init__(self, desk):
        self.desk, self.window_count = desk, 0
        self.folder = desk.folder / "files"
        self.folder.mkdir()

    def _open(self, command, script, suffix="", env=None):
        self.window_count += 1
        title = f"Window{self.window_count}"
        argument = self.file(f"{title}.json", json.dumps({"title": title, "folder": str(self.folder)} | script))
        corner = script.get("corner", (30 + 450 * ((self.window_count - 1) % 3), 60))
        return self.desk.open([*command, argument], title + suffix, corner, **(env or {}))

    def probe(self, *items, env=None, program=None, within=(), **script):
        return self._open([*within, program or built("Probe")], {"drags": [items]} | script, " 1", env)

    def gtk3(self, **script):
        return self.toolkit("gtk3", **script)

    def toolkit(self, name, **script):
        return self._open([PYTHON, PEERS / f"{name}.py"], script)

    def line(self, *arguments):
        return self.desk.start([PYTHON, PEERS / "line.py", *arguments])

    def portal(self, *granted, **env):
        portal = self.desk.start([PYTHON, PEERS / "portal.py", *granted], **env)
        portal.expect_line("ready")
        return portal

    def preload(self, name):
        """Compiles one of the peers that are libraries, and returns the setting that loads it into a program."""
        library = self.desk.folder / f"{name}.so"
        self.desk.run("gcc", "-shared", "-fPIC", "-Wall", "-Werror", PEERS / f"{name}.c", "-o", library)
        return {"LD_PRELOAD": str(library)}

    def set_gtk(self, *settings):
        """Replaces the user's GTK settings, for programs that start from now on."""
        (self.desk.folder / ".config/gtk-4.0/settings.ini").write_text("\n".join(["[Settings]", *settings, ""]))

    def file(self, name, contents=b"contents"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return str(path)

    def image(self, name="green.png", size="600x400"):
        self.desk.run("convert", "-size", size, "xc:#00ff00", self.folder / name)
        return str(self.folder / name)

    def hover(self, source, target):
        self.desk.lift(source, self.TOP)
        self.desk.hover(target, self.BOTTOM)

    def drag(self, source, target):
        self.desk.drag(source, self.TOP, target, self.BOTTOM)

    def problems(self):
        """Returns each way in which one of our programs has died or misused GTK."""
        ours = [program for program in self.desk.programs if str(built("")) in program.command]
        deaths = [f"{each.command} ended with {each.process.returncode}" for each in ours if each.has_died]
        lines = [line for program in ours for line in program.lines()]
        signs = ("Program crashed", "CRITICAL", "-WARNING")
        return deaths + [line for line in lines if any(sign in line for sign in signs)]
