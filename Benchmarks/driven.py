"""Work that is timed in the test driver, where no display blurs how its cost grows."""

import json
import time

from results import Results
from rig.desk import Desk
from sides import END, PROGRAMS, START, window
from transfers import FRAME

SAMPLES = 9
# Ten times the work may cost so many times as much.
GROWTH = 12


def add_times(desk: Desk, work: str, results: Results) -> None:
    printed = desk.run("env", "DRAGKIT_DEBUG=0", PROGRAMS["driver"], work)
    for name, milliseconds in sorted(json.loads(printed).items()):
        results.add(name, milliseconds)


def measure(desk: Desk, work: str, results: Results, samples: int = SAMPLES) -> None:
    for _ in range(samples):
        add_times(desk, work, results)
    results.show()


def whole_drag(desk: Desk, results: Results) -> None:
    with window(desk, 0, "DragKit", "both") as app:
        for _ in range(SAMPLES):
            app.forget()
            start = time.monotonic()
            desk.drag(app, START, app, END)
            app.expect("ended")
            results.add("whole drag, real", (time.monotonic() - start) * 1000)
            add_times(desk, "drag", results)
    results.show()
    results.ratio("whole drag, real", "whole drag, driver", at_least=2000)


def texts(desk: Desk, results: Results) -> None:
    measure(desk, "text", results)
    results.ratio("a key in 1 MB", "a key in 4 KB", at_most=1.5)
    results.ratio("a move over 1 MB", "a move over 4 KB", at_most=1.5)


def snapshots(desk: Desk, results: Results) -> None:
    measure(desk, "snapshots", results)
    results.ratio("a first snapshot of 100000 rows", "a first snapshot of 10000 rows", at_most=GROWTH)
    results.ratio("a shuffle of 100000 rows", "a shuffle of 10000 rows", at_most=GROWTH)


def placeholders(desk: Desk, results: Results) -> None:
    measure(desk, "placeholders", results)
    results.ratio("1000 placeholders", "100 placeholders", at_most=GROWTH)
    results.ratio("10000 placeholders", "1000 placeholders", at_most=GROWTH)


def reorders(desk: Desk, results: Results) -> None:
    measure(desk, "reorders", results)
    for work in ("rows reordered", "rows reordered by identifier"):
        results.ratio(f"1000 {work}", f"100 {work}", at_most=GROWTH)
        results.ratio(f"10000 {work}", f"1000 {work}", at_most=GROWTH)


def collection_moves(desk: Desk, results: Results) -> None:
    measure(desk, "collection", results)
    results.ratio("a move among 100000 items", "a move among 10000 items", at_most=1.5)


def forms(desk: Desk, results: Results) -> None:
    measure(desk, "forms", results)
    shapes = dict.fromkeys(["labels", "paragraphs", "rows of stacks", "constrained cards", "chained labels"], 1000)
    for shape, count in (shapes | {"nested stacks": 100, "nested views": 100}).items():
        results.ratio(f"{count} {shape}, made", f"{count // 10} {shape}, made", at_most=GROWTH)
        results.goal(f"one more after {count} {shape}, in ms", results.median(f"{count} {shape}, one more"), FRAME)


def pools(desk: Desk, results: Results) -> None:
    measure(desk, "pools", results)
    results.ratio("100000 quick jobs, DragKit", "100000 quick jobs, GThreadPool", at_most=1)
