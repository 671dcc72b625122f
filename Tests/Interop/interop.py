"""Drags each kind of data to and from each desktop program, on X11 and Wayland, and prints a table.

Usage: interop.py [PROGRAM | x11 | sway]...
A cell that fails leaves a screenshot and the programs' last words in .build/interop.
"""

import sys

from programs import PROGRAMS
from rig.desk import ROOT
from rig.wayland import SwayDesk
from rig.x11 import X11Desk
from stage import Stage

DESKS = {"x11": X11Desk, "sway": SwayDesk}
EVIDENCE = ROOT / ".build" / "interop"


def passes(stage, label, attempt, name):
    desk, kept = stage.desk, len(stage.desk.programs)
    try:
        attempt(name)
        assert not stage.problems()
        return True
    except AssertionError as failure:
        EVIDENCE.mkdir(parents=True, exist_ok=True)
        desk.screenshot(EVIDENCE / f"{label}.png")
        (EVIDENCE / f"{label}.txt").write_text(f"{failure}\n{desk.report()}\n")
        return False
    finally:
        desk.button(is_down=False)
        while len(desk.programs) > kept:
            desk.programs.pop().stop()


def main(wanted):
    failures = 0
    print(f"{'Program':10}{'Display':9}{'Direction':11}{'Data':22}Result")
    for display in [name for name in DESKS if name in wanted] or DESKS:
        for name in [name for name in PROGRAMS if name in wanted] or PROGRAMS:
            with DESKS[display]() as desk:
                stage = Stage(desk)
                program = PROGRAMS[name](name, stage)
                for direction, kinds, attempt in [
                    ("in", program.incoming, program.bring_in),
                    ("out", program.outgoing, program.send_out),
                ]:
                    for data in kinds:
                        program.prepare()
                        is_good = passes(stage, f"{name}-{display}-{direction}-{data}", attempt, data)
                        failures += not is_good
                        print(f"{name:10}{display:9}{direction:11}{data:22}{'ok' if is_good else 'FAILED'}", flush=True)
    return 1 if failures else 0


sys.exit(main(sys.argv[1:]))
