"""How soon a program answers the user, and what it costs while it waits."""

import json
import time
from collections import Counter
from pathlib import Path

from results import Results
from rig.desk import Desk
from rig.program import Program
from rig.x11 import X11Desk
from sides import END, PROGRAMS, START, read_meter, transfer, window

ROUNDS = 3


def cancel(desk: Desk, source: Program) -> None:
    desk.glide((1380, 740))
    desk.wait_until_still()
    desk.button(is_down=False)
    source.expect("ended")
    desk.wait_until_still()


def lifting(desk: Desk, results: Results) -> None:
    for count in (10, 1000) * ROUNDS:
        with window(desk, 0, "DragKit", "source", 1024, count) as source:
            for _ in range(5):
                source.forget()
                desk.lift(source, START)
                results.add(f"lifting {count:,}", source.expect("frame")["ms"])
                cancel(desk, source)
    results.show()
    results.ratio("lifting 1,000", "lifting 10", at_most=2)


def pointer_moves(desk: Desk, results: Results) -> None:
    """From the injection of a move to the target's callback. The source is the C program every time."""
    targets = {"GTK": "target", "DragKit": "grid", "DragKit with subclasses": "subclasses", "Qt": "target"}
    for side, role in [*targets.items()] * ROUNDS:
        with window(desk, 0, "GTK", "source", 1024) as source, window(desk, 1, side.split()[0], role) as target:
            desk.lift(source, START)
            desk.hover(target, END)
            desk.wait_until_still()
            target.forget()
            sent = {}
            for y in range(20, 380, 3):
                sent[y] = time.monotonic() * 1000
                desk.move(target.at(20 + y * 37 % 360, y))
                # Moves are paced, since a source sends no more until the last is answered.
                time.sleep(0.01)
            results.add(
                f"pointer move, {side}",
                *(each["at"] - sent[round(each["y"])] for each in target.events("hover") if round(each["y"]) in sent),
            )
            cancel(desk, source)
    results.show()
    results.ratio("pointer move, DragKit", "pointer move, GTK", at_most=1.2)


def frame_cost(program: Program) -> float:
    """Returns the main loop's work for each frame of a second of scrolling."""
    read_meter(program)
    time.sleep(1)
    meter = read_meter(program)
    assert meter["frames"] > 10, f"{program.name} drew only {meter['frames']} frames"
    return float(meter["busy"] / meter["frames"])


def reordering(desk: Desk, results: Results) -> None:
    for _ in range(ROUNDS):
        # It never stops moving, so it is left where it opens.
        view = desk.start([PROGRAMS["GTK"], "List", "list", "100000"])
        view.expect("frame")
        time.sleep(0.6)
        results.add("frame, GtkListView", *(frame_cost(view) for _ in range(2)))
        view.kill()
        for count in (100, 100_000):
            with window(desk, 0, "DragKit", "list", count) as table:
                desk.lift(table, START)
                desk.glide(table.at(200, 399))
                # GDK drops the moves that come while it waits for an answer, so the last is made several times.
                for x in range(201, 207):
                    desk.move(table.at(x, 399))
                    time.sleep(0.1)
                results.add(f"frame, {count:,} rows", *(frame_cost(table) for _ in range(2)))
                desk.button(is_down=False)
                assert table.expect("ended")["y"] > 2500, "the table did not scroll at full speed"
    results.show()
    results.ratio("frame, 100,000 rows", "frame, 100 rows", at_most=1.5)
    results.ratio("frame, 100,000 rows", "frame, GtkListView", at_most=1)


def launching(desk: Desk, results: Results) -> None:
    for side in ("GTK", "DragKit", "Qt") * 15:
        start = time.monotonic() * 1000
        program = desk.start([PROGRAMS[side], "Launch", "target"], DRAGKIT_DEBUG="0")
        results.add(f"launch, {side}", program.expect("frame")["at"] - start)
        program.kill()
    results.show()
    results.ratio("launch, DragKit", "launch, GTK", at_most=1.5)


def idling(desk: Desk, results: Results) -> None:
    """Counts the context switches of every thread, in two windows that have just dragged."""

    def switches(*programs: Program) -> Counter[bool]:
        """Returns the counts by whether the thread is one of Dispatch's."""
        counts: Counter[bool] = Counter()
        for task in (task for each in programs for task in Path(f"/proc/{each.process.pid}/task").iterdir()):
            lines = (task / "status").read_text().splitlines()
            counts["qos" in lines[0]] += sum(int(line.split()[1]) for line in lines if "ctxt_switches" in line)
        return counts

    with window(desk, 0, "DragKit", "source", 1024) as source, window(desk, 1, "DragKit", "target") as target:
        transfer(desk, source, target, 1024)
        # The thread pools of GLib and Dispatch let their spare threads go within this time.
        time.sleep(16)
        before = switches(source, target)
        time.sleep(10)
        counts = switches(source, target) - before
        results.goal("wake-ups in 10 s, outside Dispatch", counts[False], 0)
        # Dispatch looks at its pool once a second in any Swift program that has ever run a task.
        results.goal("Dispatch's wake-ups a second, in each program", counts[True] / 20, 1.1)


def driver(desk: Desk, results: Results) -> None:
    if not isinstance(desk, X11Desk):
        return
    with window(desk, 0, "DragKit", "both") as app:
        for _ in range(9):
            app.forget()
            start = time.monotonic()
            desk.drag(app, START, app, END)
            app.expect("ended")
            results.add("whole drag, real", (time.monotonic() - start) * 1000)
            add_drivers_times(desk, "drag", results)
    results.show()
    results.ratio("whole drag, real", "whole drag, driver", at_least=2000)


def texts(desk: Desk, results: Results) -> None:
    if not isinstance(desk, X11Desk):
        return
    for _ in range(9):
        add_drivers_times(desk, "text", results)
    results.show()
    results.ratio("a key in 1 MB", "a key in 4 KB", at_most=1.5)
    results.ratio("a move over 1 MB", "a move over 4 KB", at_most=1.5)


def snapshots(desk: Desk, results: Results) -> None:
    if not isinstance(desk, X11Desk):
        return
    for _ in range(9):
        add_drivers_times(desk, "snapshots", results)
    results.show()
    results.ratio("a shuffle of 100000 rows", "a shuffle of 10000 rows", at_most=12)


def add_drivers_times(desk: Desk, work: str, results: Results) -> None:
    for name, milliseconds in sorted(json.loads(desk.run("env", "DRAGKIT_DEBUG=0", PROGRAMS["driver"], work)).items()):
        results.add(name, milliseconds)
