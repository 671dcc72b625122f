"""What a frame, a key or a layout costs the main loop, beside GTK's own widget for the job."""

import time

from results import Results
from rig.desk import Desk
from rig.program import Program
from rig.waiting import wait_for
from sides import PROGRAMS, START, make_photo, read_meter, window

ROUNDS = 3
# A program that draws fewer in a second is not moving as it should.
LEAST_FRAMES = 11


def frame_cost(program: Program, least_frames: int = LEAST_FRAMES, seconds: float = 1) -> float:
    """Returns the main loop's work for each frame of a while."""
    read_meter(program)
    time.sleep(seconds)
    meter = read_meter(program)
    assert meter["frames"] >= least_frames, f"{program.name} drew only {meter['frames']} frames"
    return float(meter["busy"] / meter["frames"])


def restless_frame_costs(desk: Desk, side: str, *arguments: object, least_frames: int = LEAST_FRAMES) -> list[float]:
    """Measures a program that never stops moving, and so is left where it opens."""
    program = desk.start([PROGRAMS[side], "Restless", *map(str, arguments)], DRAGKIT_DEBUG="0")
    program.expect("frame")
    time.sleep(0.6)
    costs = [frame_cost(program, least_frames) for _ in range(2)]
    program.kill()
    return costs


def steady_scroll_frame_cost(desk: Desk, rows: Program) -> float:
    """Takes a drag to the foot of a list, and measures once that scrolls at full speed and before it speeds up."""
    desk.walk(rows.at(200, 200), steps=10, pause=0.02)
    # GDK drops the moves that come while it waits for an answer, so the last is made several times.
    for x in range(201, 207):
        desk.move(rows.at(x, 399))
        time.sleep(0.1)
    return frame_cost(rows, seconds=0.7)


def reorder_frame_costs(desk: Desk, *arguments: object) -> list[float]:
    """Holds a row at the foot of a list, which scrolls under it."""
    with window(desk, 0, "DragKit", *arguments) as rows:
        desk.move(rows.at(*START))
        desk.button(is_down=True)
        costs = [steady_scroll_frame_cost(desk, rows) for _ in range(3)]
        desk.button(is_down=False)
        assert rows.expect("ended")["y"] > 2500, "the list did not scroll at full speed"
        return costs


def reordering(desk: Desk, results: Results) -> None:
    for _ in range(ROUNDS):
        results.add("frame, scrolling a GtkListView", *restless_frame_costs(desk, "GTK", "list", 100_000))
        for count in (100, 100_000):
            results.add(f"frame, {count:,} rows", *reorder_frame_costs(desk, "list", count))
    results.show()
    results.ratio("frame, 100,000 rows", "frame, 100 rows", at_most=1.5)
    results.ratio("frame, 100,000 rows", "frame, scrolling a GtkListView", at_most=1)


def resizing_a_photo(desk: Desk, results: Results) -> None:
    photo = make_photo(desk, 4000, 3000)
    for side in ("GTK", "DragKit") * ROUNDS:
        # GtkPicture manages only about ten frames a second.
        costs = restless_frame_costs(desk, side, "picture", photo, least_frames=5 if side == "GTK" else LEAST_FRAMES)
        results.add(f"a photo's frame, {side}", *costs)
    results.show()
    results.ratio("a photo's frame, DragKit", "a photo's frame, GTK", at_most=1)


def key_cost(desk: Desk, program: Program, count: int) -> float:
    """Returns the main loop's work for each key at ten a second, with the frame and what a screen reader is told."""
    before = len(program.events("typed"))
    read_meter(program)
    for number in range(count):
        desk.type_key("space" if number % 6 == 5 else "a")
        time.sleep(0.1)
    program.expect("typed", before + count)
    return float(read_meter(program)["busy"] / count)


def wait_until_idle(program: Program) -> None:
    """A GtkTextView goes on measuring its lines long after it is shown."""

    def is_idle() -> bool:
        read_meter(program)
        time.sleep(0.3)
        return bool(read_meter(program)["busy"] < 30)

    wait_for(f"{program.name} to be idle", is_idle, seconds=60)


def typing(desk: Desk, results: Results) -> None:
    line = "Some words of a note, about as many as fit on a line.\n"
    file = desk.folder / "note.txt"
    file.write_text(line * ((1 << 20) // len(line)))
    for side in ("GTK", "DragKit") * ROUNDS:
        with window(desk, 0, side, "text", file) as note:
            wait_until_idle(note)
            # The first keys scroll to the caret.
            key_cost(desk, note, 6)
            wait_until_idle(note)
            results.add(f"a key in 1 MB, {side}", *(key_cost(desk, note, 18) for _ in range(2)))
            assert note.events("typed")[-1]["length"] == file.stat().st_size + 42, "some keys did not arrive"
    results.show()
    results.ratio("a key in 1 MB, DragKit", "a key in 1 MB, GTK", at_most=1)


def constraints(desk: Desk, results: Results) -> None:
    steps = ("laid out", "resized")
    for side in ("GTK", "DragKit") * ROUNDS:
        program = desk.start([PROGRAMS[side], "Grid", "constraints"], DRAGKIT_DEBUG="0")
        wait_for("the layouts", lambda: program.has_died or program.events("resized"), seconds=600)  # noqa: B023
        for step in steps:
            results.add(f"1,000 views {step}, {side}", program.expect(step)["ms"])
        program.kill()
    results.show()
    for step in steps:
        results.ratio(f"1,000 views {step}, GTK", f"1,000 views {step}, DragKit", at_least=2)
