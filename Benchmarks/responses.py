"""How soon a program answers the user, and what it costs while it waits."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from command import make_files
from results import Results
from rig.desk import Desk
from rig.program import Program
from sides import END, PROGRAMS, START, megabytes, transfer, window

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
    results.ratio("pointer move, DragKit", "pointer move, GTK", at_most=1.1)


def time_launches(desk: Desk, results: Results, commands: Mapping[str, Sequence[str | Path]], rounds: int) -> None:
    """Shows each program's time to its first frame, and then the memory that it has by then."""
    memory = Results()
    for side, command in [*commands.items()] * rounds:
        preloaded = str(PROGRAMS["first frame"]) if command[0] == PROGRAMS["command"] else ""
        start = time.monotonic() * 1000
        program = desk.start(command, LD_PRELOAD=preloaded)
        results.add(f"launch, {side}", program.expect("frame")["at"] - start)
        memory.add(f"resident, {side}", megabytes(program, "VmRSS"))
        memory.add(f"private, {side}", megabytes(program, "RssAnon"))
        program.kill()
        # The desktop has the window to take away.
        time.sleep(0.03)
    results.show()
    memory.show("MB")


def launching(desk: Desk, results: Results) -> None:
    desk.use_default_settings()
    sides = ("GTK", "DragKitGTK", "DragKit", "Qt")
    commands: dict[str, list[str | Path]] = {side: [PROGRAMS[side], "Launch", "target"] for side in sides}
    time_launches(desk, results, commands, rounds=15)
    results.ratio("launch, DragKitGTK", "launch, GTK", at_most=1.1)
    results.ratio("launch, DragKit", "launch, GTK", at_most=1.1)
    # Emulating a GPU is most of GTK's launch on a machine that has none, and hides what DragKit adds.
    desk.env["GSK_RENDERER"] = "cairo"
    with_cairo = {f"{side} with cairo": commands[side] for side in ("GTK", "DragKitGTK", "DragKit")}
    time_launches(desk, results, with_cairo, rounds=15)
    results.ratio("launch, DragKitGTK with cairo", "launch, GTK with cairo", at_most=1.1)
    results.ratio("launch, DragKit with cairo", "launch, GTK with cairo", at_most=1.1)


def launching_the_command(desk: Desk, results: Results) -> None:
    desk.use_default_settings()
    files = make_files(desk.folder / "Notes", 10_000)
    commands = {
        "dragon": [PROGRAMS["dragon"], files[0]],
        "dragkit FILE": [PROGRAMS["command"], files[0]],
        "dragkit with 10,000 FILEs": [PROGRAMS["command"], *files],
    }
    time_launches(desk, results, commands, rounds=21)
    results.ratio("launch, dragkit FILE", "launch, dragon", at_most=1)
    results.ratio("launch, dragkit with 10,000 FILEs", "launch, dragkit FILE", at_most=2)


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
