"""The programs that are compared, and how one drag between two of them is made and timed."""

import json
import mmap
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rig.desk import ROOT, Desk
from rig.program import Event, Program

PROGRAMS = {
    "DragKit": ROOT / ".build/release/BenchApp",
    "GTK": ROOT / ".build/peers/gtk",
    "Qt": ROOT / ".build/peers/qt",
    "DragKitGTK": ROOT / ".build/release/BenchHost",
    "dragon": ROOT / ".build/peers/dragon",
    "command": ROOT / ".build/deb/debian/dragkit/usr/bin/dragkit",
    "first frame": ROOT / ".build/peers/first_frame.so",
    "limit": ROOT / ".build/peers/limit",
    "driver": ROOT / ".build/release/DriverBenchmark",
}
START, END = (200, 100), (200, 300)


class WrongBytes(AssertionError):
    """A receiver did not end up with what was sent."""


@dataclass
class Transfer:
    milliseconds: float
    longest_stall: float  # Of DragKit's main loops, from the drop until all is at rest.
    extra_megabytes: float
    source_cpu: float  # In milliseconds, on all threads, from before the lift until all is at rest.
    target_cpu: float


@contextmanager
def window(desk: Desk, slot: int, side: str, *arguments: object) -> Iterator[Program]:
    """Shows one of the programs in one of three places."""
    title = f"Bench{len(desk.programs)}x"
    corner = (20 + 450 * slot, 40)
    program = desk.open([PROGRAMS[side], title, *map(str, arguments)], title, corner, DRAGKIT_DEBUG="0")
    try:
        program.expect("frame")
        yield program
    finally:
        program.kill()


def make_photo(desk: Desk, width: int, height: int) -> Path:
    file = desk.folder / "photo.jpg"
    desk.run("convert", "-size", "1084x723", "plasma:", "-sample", f"{width}x{height}!", "-quality", 90, file)
    return file


def read_meter(program: Program) -> Event:
    """Returns what the main loop has done since the last reading."""
    count = len(program.events("meter"))
    program.process.send_signal(signal.SIGUSR1)
    return program.expect("meter", count + 1)


def megabytes(program: Program, field: str) -> float:
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def cpu_milliseconds(program: Program) -> float:
    # This is the clock that clock_getcpuclockid(3) returns, for which Python has no call.
    return time.clock_gettime(~program.process.pid << 3 | 2) * 1000


def warm_memory(size: int) -> None:
    """Touches and frees memory, for any side alike. A virtual machine hands its free pages back to its host
    within seconds, and getting them again can take three times as long as the transfer that needs them."""
    with mmap.mmap(-1, min(max(5 * size, 128 << 20), 1 << 30), mmap.MAP_PRIVATE) as pages:
        pages.madvise(mmap.MADV_HUGEPAGE)
        pages[:: mmap.PAGESIZE] = bytes(len(pages[:: mmap.PAGESIZE]))


def checked(report: Event, expected: int) -> float:
    if report["bytes"] != expected:
        raise WrongBytes(f"{report['bytes']} of {expected} bytes")
    return float(report["ms"])


def run_limit(desk: Desk, kind: str, argument: object, expected: int) -> float:
    warm_memory(expected)
    return checked(json.loads(desk.run(PROGRAMS["limit"], kind, argument)), expected)


def transfer(desk: Desk, source: Program, target: Program, expected: int) -> Transfer:
    """Drags once, and waits until both programs have finished with the drop."""
    pair = (source, target)
    for program in pair:
        program.forget()
        # This resets the peak of the program's memory.
        Path(f"/proc/{program.process.pid}/clear_refs").write_text("5")
    before = [megabytes(program, "VmRSS") for program in pair]
    # On Wayland, Qt misses a press that comes together with the pointer's entry.
    desk.move(source.at(START[0] - 1, START[1]))
    desk.wait_until_still()
    source_cpu, target_cpu = map(cpu_milliseconds, pair)
    desk.lift(source, START)
    desk.hover(target, END)
    desk.wait_until_still()
    warm_memory(expected)
    for program in pair:
        read_meter(program)
    desk.button(is_down=False)
    milliseconds = checked(target.expect("done"), expected)
    source.expect("ended")
    if target.name == "BenchApp":
        target.expect("landed")
        desk.wait_until_still()
    return Transfer(
        milliseconds,
        max((read_meter(program)["longest"] for program in pair if program.name == "BenchApp"), default=0),
        max(megabytes(program, "VmHWM") - start for program, start in zip(pair, before, strict=True)),
        cpu_milliseconds(source) - source_cpu,
        cpu_milliseconds(target) - target_cpu,
    )
