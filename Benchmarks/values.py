"""What many values cost through the closures, and many files in either direction."""

from pathlib import Path

from results import Results
from rig.desk import Desk
from sides import END, START, checked, run_limit, transfer, window
from transfers import drags, judge_stalls, record

FILES = 10_000
# Some have an extension that says what they are, some one that several types share, and some must be looked into.
NAMES = ["photo.jpg", "Notes for the meeting.txt", "résumé.pdf", "main.c", "clip.mp4", "data.json", "a.ts", "README"]


def make_files(desk: Desk) -> Path:
    """Returns a URI list of many small files, where BenchApp looks for it."""
    folder = desk.folder / "Documents" / "Old projects"
    folder.mkdir(parents=True)
    files = [folder / f"{number}-{NAMES[number % len(NAMES)]}" for number in range(FILES)]
    for file in files:
        file.write_text(f"This is {file.name}.\n")
    listing = desk.folder / "uri-list"
    listing.write_text("".join(f"{file.as_uri()}\r\n" for file in files))
    return listing


def dropped_files(desk: Desk, results: Results) -> None:
    """The list is read while the drag hovers, so what counts is the destination's CPU time over the whole drag."""
    listing = make_files(desk)
    sources = {"a list": ("GTK", "uris", str(listing)), "DragKit": ("DragKit", "draggable", "urls", str(FILES))}
    for name, source in [*sources.items()] * 2:
        results.add("GIO", *(run_limit(desk, "types", listing, FILES) for _ in range(3)))
        transfers = drags(desk, source, ("DragKit", "destination", "urls"), FILES)
        results.add(f"CPU, 10,000 files from {name}", *(each.target_cpu for each in transfers))
        record(results, f"10,000 files from {name}", transfers)
    results.show()
    for name in sources:
        results.ratio(f"CPU, 10,000 files from {name}", "GIO", at_most=3)
    judge_stalls(results, *(f"10,000 files from {name}" for name in sources))


def dragged_files(desk: Desk, results: Results) -> None:
    listing = make_files(desk)
    for _ in range(3):
        results.add("GIO", *(run_limit(desk, "types", listing, FILES) for _ in range(3)))
        transfers = drags(desk, ("DragKit", "draggable", "urls", str(FILES)), ("GTK", "uri-target"), FILES)
        results.add("CPU, 10,000 files to GTK", *(each.source_cpu for each in transfers))
        record(results, "10,000 files to GTK", transfers)
    results.show()
    results.ratio("CPU, 10,000 files to GTK", "GIO", at_most=5)
    judge_stalls(results, "10,000 files to GTK")


def many_values(desk: Desk, results: Results) -> None:
    for count in (10_000, 100_000):
        results.add(f"{count:,} pipe round trips", run_limit(desk, "pipe", count, 1024 * count))
        results.add(f"{count:,} pipe round trips", run_limit(desk, "pipe", count, 1024 * count))
        source = ("DragKit", "source", "1024", str(count))
        record(results, f"{count:,} values", drags(desk, source, ("DragKit", "destination", "data"), count))
    results.show()
    for count in (10_000, 100_000):
        results.ratio(f"{count:,} values", f"{count:,} pipe round trips", at_most=1)
    judge_stalls(results, "10,000 values", "100,000 values")


def kinds_of_value(desk: Desk, results: Results) -> None:
    count = 10_000
    results.add("pipe round trips", *(run_limit(desk, "pipe", count, 1024 * count) for _ in range(3)))
    ways = {
        "10,000 Codable values": ("records", ("destination", "records")),
        "10,000 values, by async closures": ("lines", ("destination", "lines")),
        "10,000 strings": ("strings", ("destination", "strings")),
        "10,000 strings, by loadObjects": ("strings", ("strings",)),
    }
    for name, (kind, target) in ways.items():
        record(results, name, drags(desk, ("DragKit", "draggable", kind, str(count)), ("DragKit", *target), count))
    within = "10,000 Codable values within one app"
    with window(desk, 0, "DragKit", "within", "records", count) as app:
        record(results, within, [transfer(desk, app, app, count) for _ in range(3)])
    results.show()
    for name in [*ways, within]:
        results.ratio(name, "pipe round trips", at_most=2)
    judge_stalls(results, *ways, within)


def pasted_values(desk: Desk, results: Results) -> None:
    count = 10_000
    results.add("pipe round trips", *(run_limit(desk, "pipe", count, 1024 * count) for _ in range(5)))
    with (
        window(desk, 0, "DragKit", "copier", "data", count) as copier,
        window(desk, 1, "DragKit", "paster", "data") as paster,
    ):
        for number in range(1, 6):
            for program, event in [(copier, "copied"), (paster, "done")]:
                desk.focus(program.at(*START))
                desk.click(program.at(*END))
                report = program.expect(event, number)
            results.add("10,000 values pasted", checked(report, count))
    results.show()
    results.ratio("10,000 values pasted", "pipe round trips", at_most=2)
