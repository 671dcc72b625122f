"""How long data takes from the drop to its last byte, and what that costs the main loop."""

import subprocess
import time

from results import Results
from rig.desk import Desk
from rig.waiting import NotSeen
from rig.x11 import X11Desk
from sides import PROGRAMS, Transfer, WrongBytes, make_photo, run_limit, transfer, warm_memory, window

MEGABYTE = 1 << 20
FRAME = 1000 / 60
# The sides take turns, so that a change in the machine's load falls on all of them.
ROUNDS, DRAGS = 5, 3
# What one of many small items may cost, in round trips through pipes.
TRIPS_PER_ITEM = 2


def drags(desk: Desk, source: tuple[str, ...], target: tuple[str, ...], expected: int) -> list[Transfer]:
    """Drags several times between two fresh programs. The first drag counts like the others."""
    with window(desk, 0, *source) as giver, window(desk, 1, *target) as taker:
        return [transfer(desk, giver, taker, expected) for _ in range(DRAGS)]


def record(results: Results, name: str, transfers: list[Transfer], is_ours: bool = True) -> None:
    results.add(name, *(each.milliseconds for each in transfers))
    if is_ours:
        results.add(f"stall, {name}", *(each.longest_stall for each in transfers))


def judge_stalls(results: Results, *names: str) -> None:
    for name in names:
        results.goal(f"stall in nine drags of ten, {name}, in ms", results.ninth_decile(f"stall, {name}"), FRAME)


def try_qt(desk: Desk, results: Results, name: str, size: int) -> None:
    try:
        record(results, name, drags(desk, ("Qt", "source", str(size)), ("Qt", "target"), size), is_ours=False)
    except (WrongBytes, NotSeen) as failure:
        desk.button(is_down=False)
        print(f"  {name} fails: {failure}")


def large_data(desk: Desk, results: Results) -> None:
    size = 256 * MEGABYTE
    for _ in range(ROUNDS):
        results.add("256 MB, limit", *(run_limit(desk, "copy", size, size) for _ in range(DRAGS)))
        for side in ("DragKit", "GTK"):
            record(
                results,
                f"256 MB, {side}",
                drags(desk, (side, "source", str(size)), (side, "target"), size),
                side == "DragKit",
            )
    try_qt(desk, results, "256 MB, Qt", size)
    results.show()
    results.ratio("256 MB, DragKit", "256 MB, limit", at_most=1.25)
    results.ratio("256 MB, GTK", "256 MB, DragKit", at_least=3 if isinstance(desk, X11Desk) else 1)
    judge_stalls(results, "256 MB, DragKit")


def with_gtk(desk: Desk, results: Results) -> None:
    size, pairs = 64 * MEGABYTE, [("GTK", "GTK"), ("DragKit", "GTK"), ("GTK", "DragKit")]
    for source, target in pairs * ROUNDS:
        transfers = drags(desk, (source, "source", str(size)), (target, "target"), size)
        record(results, f"64 MB, {source} to {target}", transfers, source != target)
    try_qt(desk, results, "64 MB, Qt to Qt", size)
    results.show()
    names = [f"64 MB, {source} to {target}" for source, target in pairs]
    for name in names[1:]:
        results.ratio(name, names[0], at_most=1)
    judge_stalls(results, *names[1:])


def large_file(desk: Desk, results: Results) -> None:
    sizes, memory = {"2 GB": 2048 * MEGABYTE, "1 KB": 1024}, []
    files = {name: desk.folder / f"{size}.bin" for name, size in sizes.items()}
    for name, file in files.items():
        with file.open("wb") as output:
            subprocess.run([PROGRAMS["limit"], "file", str(sizes[name])], stdout=output, check=True)
    desk.run("sync", files["2 GB"])
    for _ in range(3):
        for _ in range(DRAGS):
            warm_memory(sizes["2 GB"])
            start = time.monotonic()
            desk.run("cp", files["2 GB"], desk.folder / "copy")
            results.add("2 GB, cp", (time.monotonic() - start) * 1000)
            (desk.folder / "copy").unlink()
        for name, way in [("2 GB", "copy"), ("2 GB", "place"), ("1 KB", "place")]:
            transfers = drags(desk, ("DragKit", "file", str(files[name])), ("DragKit", way), sizes[name])
            record(results, f"{name}, {'copied' if way == 'copy' else 'in place'}", transfers)
            memory += [each.extra_megabytes for each in transfers]
    files["2 GB"].unlink()
    results.show()
    results.ratio("2 GB, copied", "2 GB, cp", at_most=1.25)
    # Both are a round trip or two, so anything within their scatter is as fast.
    results.ratio("2 GB, in place", "1 KB, in place", at_most=1.25)
    results.goal("most extra memory on either side, MB", max(memory), 32)
    judge_stalls(results, "2 GB, copied", "2 GB, in place")


def round_trips(desk: Desk, results: Results, count: int) -> str:
    """Times so many round trips through pipes, and returns the name of their samples."""
    name = f"{count:,} pipe round trips"
    results.add(name, *(run_limit(desk, "pipe", count, 1024 * count) for _ in range(DRAGS)))
    return name


def many_items(desk: Desk, results: Results) -> None:
    for count in (1000, 10_000, 100_000, 1000, 10_000):
        round_trips(desk, results, count)
        source = ("DragKit", "source", "1024", str(count))
        record(results, f"{count:,} items", drags(desk, source, ("DragKit", "target"), 1024 * count))
    results.show()
    results.ratio("1,000 items", "1,000 pipe round trips", at_most=5)
    for count in (10_000, 100_000):
        results.ratio(f"{count:,} items", f"{count:,} pipe round trips", at_most=TRIPS_PER_ITEM)
        results.ratio(f"{count:,} items", f"{count // 10:,} items", at_most=12)
    judge_stalls(results, "1,000 items", "10,000 items")


def photo(desk: Desk, results: Results) -> None:
    file = make_photo(desk, 8672, 5784)
    for _ in range(ROUNDS):
        record(
            results,
            "50-megapixel photo",
            drags(desk, ("DragKit", "file", str(file)), ("DragKit", "photo"), 8672 * 5784 * 4),
        )
    results.show()
    judge_stalls(results, "50-megapixel photo")
