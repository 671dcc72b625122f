from rig.desk import built
from rig.waiting import wait_for
from stage import PEERS, PYTHON


class Reader:
    def __init__(self, desk):
        self.desk, self.program = desk, desk.start([PYTHON, PEERS / "reader.py"])
        self.program.expect_line("ready")

    def open(self, sample, corner, **env):
        program = self.desk.open([built(sample)], sample, corner, **env)
        self.program.expect_line(f"reading {sample}")
        return program

    def after(self, chord, name):
        """Types a key, and waits for an announcement that starts so, or for the focus to come to such a name."""
        seen = {kind: len(self.program.events(kind)) for kind in ("focus", "announcement")}
        self.desk.type_key(chord)

        def heard():
            fresh = (each for kind, count in seen.items() for each in self.program.events(kind)[count:])
            return next((each for each in fresh if each["name"].startswith(name)), None)

        return wait_for(f"{name!r} to be spoken", heard)

    def expect_focus(self, role, name):
        def focus():
            last = self.program.events("focus")[-1]
            return last["role"], last["name"]

        wait_for(f"the focus to be on {name!r}", lambda: focus() == (role, name))
