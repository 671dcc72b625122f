"""Drags each kind of data to and from each desktop program, on X11 and Wayland, and prints a table.

Usage: interop.py [PROGRAM | DISPLAY | in | out | DATA]...
A cell that fails leaves a screenshot and the programs' last words in .build/interop.
"""

import sys
from contextlib import closing

from programs import PROGRAMS
from rig.desk import ROOT
from rig.wayland import SwayDesk, XWaylandDesk
from rig.x11 import KWinDesk, X11Desk
from stage import Stage

DESKS = {"x11": X11Desk, "sway": SwayDesk, "xwayland": XWaylandDesk, "kwin": KWinDesk}
EVIDENCE = ROOT / ".build" / "interop"
ROW = "{:13}{:10}{:11}{:22}{}"


def passes(stage, label, attempt, name):
    desk, kept = stage.desk, len(stage.desk.programs)
    try:
        attempt(name)
        assert not stage.problems(), stage.problems()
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


def result_of(program, display, direction, data):
    label = f"{program.name}-{display}-{direction}-{data}"
    program.remark = ""
    program.prepare()
    if passes(program.stage, label, program.bring_in if direction == "in" else program.send_out, data):
        return f"ok ({program.remark})" if program.remark else "ok"
    limit = program.limit(direction, data)
    if limit and passes(program.stage, f"{label}-control", limit.control, data):
        return f"known limit, plain GTK fails too: {limit.cause}"
    return "FAILED"


def main(wanted):
    def chosen(names):
        return [name for name in names if name in wanted] or names

    failures = 0
    print(ROW.format("Program", "Display", "Direction", "Data", "Result"))
    for display in chosen(DESKS):
        for name in [name for name in chosen(PROGRAMS) if display in PROGRAMS[name].displays]:
            with DESKS[display]() as desk, closing(PROGRAMS[name](name, Stage(desk))) as program:
                for direction in chosen(["in", "out"]):
                    for data in chosen(program.incoming if direction == "in" else program.outgoing):
                        result = result_of(program, display, direction, data)
                        failures += result == "FAILED"
                        print(ROW.format(name, display, direction, data, result), flush=True)
    return 1 if failures else 0


sys.exit(main(sys.argv[1:]))
