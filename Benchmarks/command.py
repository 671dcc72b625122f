"""The `dragkit` command as it is installed: what it saves and prints of a drop, and long lists."""

import filecmp
import json
import os
import random
import shlex
import time
from pathlib import Path

from results import Results
from rig.desk import ROOT, Colour, Desk
from rig.program import Program
from rig.waiting import wait_for
from sides import PROGRAMS, START, WrongBytes, warm_memory

ROUNDS = 3
ZONE, FAR_CORNER = (160, 40), (280, 180)


def make_files(folder: Path, count: int, per_folder: int | None = None) -> list[Path]:
    """Writes files of up to 4 KB. With `per_folder`, they go into a tree that forks in two after so many."""
    chance = random.Random(count)
    files = []
    for number in range(count):
        branch = folder.joinpath(*f"{number // per_folder:b}") if per_folder else folder
        branch.mkdir(parents=True, exist_ok=True)
        files.append(branch / f"note {number}.{chance.choice(['txt', 'swift', 'json', 'md', 'log'])}")
        files[-1].write_bytes(chance.randbytes(chance.randrange(4096)))
    return files


def check_copies(originals: list[Path], root: Path, copies: Path) -> None:
    """Checks that a folder holds what `root` does, and nothing else."""
    is_whole = all(filecmp.cmp(each, copies / each.relative_to(root), shallow=False) for each in originals)
    if not is_whole or sum(len(names) for _, _, names in os.walk(copies)) != len(originals):
        raise WrongBytes(f"{copies} is no copy of {root}")


def offer_files(desk: Desk, slot: int, paths: list[Path]) -> Program:
    """Opens a GTK 3 program that drags some files, as a file manager does."""
    title = f"Files{len(desk.programs)}x"
    listing, script = desk.folder / f"{title}.uris", desk.folder / f"{title}.json"
    listing.write_text("".join(f"{path.as_uri()}\r\n" for path in paths))
    script.write_text(json.dumps({"title": title, "offer": {"text/uri-list": str(listing)}}))
    return desk.open(["/usr/bin/python3", ROOT / "Tests/Support/peers/gtk3.py", script], title, (20 + 450 * slot, 40))


def is_tinted(colour: Colour) -> bool:
    red, _, blue = colour
    return blue > 245 and red < blue - 10


def time_drop(desk: Desk, source: Program, *arguments: str | Path, lines: int) -> tuple[float, list[str]]:
    """Returns the time from the button's release until the command has printed some lines, and those lines."""
    pipe = desk.folder / f"output{len(desk.programs)}"
    os.mkfifo(pipe)
    words = shlex.join(map(str, [PROGRAMS["command"], *arguments]))
    command = desk.start(["sh", "-c", f"exec {words} > {pipe}"], DRAGKIT_DEBUG="0")
    with pipe.open() as output:
        command.origin = desk.place(f"dragkit {arguments[0]}", (500, 500))
        desk.lift(source, START)
        desk.glide(command.at(*ZONE))
        desk.jiggle_until("the window to light up", lambda: is_tinted(desk.colour(command.at(*FAR_CORNER))))
        desk.wait_until_still()
        warm_memory(64 << 20)
        start = time.monotonic()
        desk.button(is_down=False)
        printed = [output.readline().rstrip("\n") for _ in range(lines)]
        milliseconds = (time.monotonic() - start) * 1000
        wait_for("the drag to end", lambda: len(source.events("ended")) == len(source.events("offering")))
        command.kill()
    return milliseconds, printed


def time_cp(desk: Desk, original: Path) -> float:
    copies = new_folder(desk)
    warm_memory(64 << 20)
    start = time.monotonic()
    desk.run("cp", "-r", original, copies)
    os.sync()
    return (time.monotonic() - start) * 1000


def new_folder(desk: Desk) -> Path:
    """Returns an empty folder, on a disk that has nothing left to write."""
    folder = desk.folder / f"copies{time.monotonic_ns()}"
    folder.mkdir()
    os.sync()
    return folder


def time_saving(desk: Desk, source: Program, lines: int, files: list[Path], root: Path) -> float:
    copies = new_folder(desk)
    milliseconds, _ = time_drop(desk, source, "drop", copies, lines=lines)
    check_copies(files, root, copies)
    return milliseconds


def saving_many_files(desk: Desk, results: Results) -> None:
    folder = desk.folder / "Notes"
    files = make_files(folder, 10_000)
    singly, together = offer_files(desk, 0, files), offer_files(desk, 1, [folder])
    for _ in range(ROUNDS):
        results.add("cp -r and sync", time_cp(desk, folder))
        results.add("saving 10,000 files", time_saving(desk, singly, len(files), files, folder))
        results.add("saving a folder of them", time_saving(desk, together, 1, files, desk.folder))
    results.show()
    results.ratio("saving 10,000 files", "cp -r and sync", at_most=1.5)
    results.ratio("saving a folder of them", "cp -r and sync", at_most=1.5)


def saving_trees_and_films(desk: Desk, results: Results) -> None:
    tree, film = desk.folder / "Project", desk.folder / "film.mkv"
    film.write_bytes(os.urandom(1 << 20) * 256)
    cases = {"a tree of 5,000 files": (tree, make_files(tree, 5000, per_folder=5)), "256 MB": (film, [film])}
    for slot, (name, (original, files)) in enumerate(cases.items()):
        source = offer_files(desk, slot, [original])
        for _ in range(ROUNDS):
            results.add(f"cp -r and sync, {name}", time_cp(desk, original))
            results.add(f"saving {name}", time_saving(desk, source, 1, files, desk.folder))
        results.show()
        results.ratio(f"saving {name}", f"cp -r and sync, {name}", at_most=1.5)


def printing(desk: Desk, results: Results) -> None:
    files = make_files(desk.folder / "Notes", 10_000)
    for slot, count in enumerate((1000, 10_000)):
        source = offer_files(desk, slot, files[:count])
        for _ in range(ROUNDS):
            milliseconds, paths = time_drop(desk, source, "drop", lines=count)
            assert paths == [str(file) for file in files[:count]]
            results.add(f"printing {count:,} paths", milliseconds)
            milliseconds, reports = time_drop(desk, source, "inspect", "--json", lines=1)
            assert len(json.loads(reports[0])["items"]) == count
            results.add(f"inspecting {count:,} files", milliseconds)
    results.show()
    results.ratio("printing 10,000 paths", "printing 1,000 paths", at_most=12)
    results.ratio("inspecting 10,000 files", "inspecting 1,000 files", at_most=12)
