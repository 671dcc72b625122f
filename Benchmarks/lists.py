"""Long lists: one change among many rows, many rows in one drag, and the frames of GTK's own containers."""

import time

from driven import GROWTH, measure
from results import Results
from rig.desk import Desk
from sides import read_meter, window
from views import reorder_frame_costs, restless_frame_costs

TWO_FRAMES = 33.3
# One change to a list ten times as long may cost so many times as much.
ONE_CHANGE = 3


def outlines(desk: Desk, results: Results) -> None:
    measure(desk, "outlines", results)
    for work in (
        "a row dragged in an outline",
        "a row moved in an outline",
        "a folder toggled in an outline",
        "a row moved in a snapshot",
    ):
        results.ratio(f"{work} of 100000", f"{work} of 10000", at_most=ONE_CHANGE)
    for work in ("an outline built and shown", "a snapshot built and shown"):
        results.ratio(f"{work} of 100000", f"{work} of 10000", at_most=GROWTH)


def selections(desk: Desk, results: Results) -> None:
    measure(desk, "selections", results, samples=5)
    for way in ("table", "collection", "onMove", "reorderable"):
        results.goal(f"a lift of 100000, {way}, in ms", results.median(f"a lift of 100000, {way}"), TWO_FRAMES)
        results.ratio(f"a move of 100000, {way}", f"a move of 100, {way}", at_most=ONE_CHANGE)


def edits(desk: Desk, results: Results) -> None:
    measure(desk, "edits", results)
    single = ("moveRow", "moveItem in a compositional grid", "a swipe that deletes", "a row moved by the keys")
    for work in (*single, "onMove", "onInsert"):
        results.ratio(f"{work}, 100000 rows", f"{work}, 10000 rows", at_most=ONE_CHANGE)
    for work in ("a batch that moves one row in twenty", "selecting one row in twenty", "moveRow among many heights"):
        results.ratio(f"{work}, 100000 rows", f"{work}, 10000 rows", at_most=GROWTH)


def compare_frames(desk: Desk, results: Results, widget: str, kind: str, count: int) -> None:
    for _ in range(2):
        results.add(f"frame, scrolling a {widget}", *restless_frame_costs(desk, "GTK", kind, count))
        results.add(f"frame, reordering a {widget}", *reorder_frame_costs(desk, "widgets", kind, count))
    results.show()
    results.ratio(f"frame, reordering a {widget}", f"frame, scrolling a {widget}", at_most=1.2)


def list_view(desk: Desk, results: Results) -> None:
    compare_frames(desk, results, "GtkListView", "list", 100_000)


def list_box(desk: Desk, results: Results) -> None:
    compare_frames(desk, results, "GtkListBox", "listbox", 3000)


def flow_box(desk: Desk, results: Results) -> None:
    compare_frames(desk, results, "GtkFlowBox", "flowbox", 3000)


def selected_widgets(desk: Desk, results: Results) -> None:
    """Drags 100,000 selected rows of a GtkListView above the three that are not."""
    with window(desk, 0, "DragKit", "widgets", "selection", 100_003) as rows:
        for _ in range(5):
            rows.forget()
            desk.move(rows.at(200, 240))
            desk.wait_until_still()
            read_meter(rows)
            desk.button(is_down=True)
            desk.walk(rows.at(200, 200), steps=4, pause=0.05)
            desk.wait_until_still()
            lift = read_meter(rows)
            desk.walk(rows.at(200, 60), steps=20, pause=0.02)
            desk.wait_until_still()
            desk.button(is_down=False)
            assert rows.expect("moved")["rows"] == 100_000, "some rows did not move"
            time.sleep(0.5)
            results.add("the longest stall of the lift", lift["longest"])
            results.add("the whole drag", lift["busy"] + read_meter(rows)["busy"])
    results.show()
    results.goal("the longest stall of the lift, in ms", results.median("the longest stall of the lift"), TWO_FRAMES)
