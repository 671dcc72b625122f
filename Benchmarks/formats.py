"""Rich text, labels and vCards, each at two sizes in the test driver."""

from driven import GROWTH, add_times, measure
from results import Results
from rig.desk import Desk


def rich_text(desk: Desk, results: Results) -> None:
    for _ in range(5):
        add_times(desk, "richtext", results)
    results.show()
    ways = ["dropped as HTML", "lifted", "dragged out as HTML", "dragged to another DragKit app"]
    for way in [*ways, "read as attributedText", "set as attributedText"]:
        results.ratio(f"2000 paragraphs {way}", f"200 paragraphs {way}", at_most=GROWTH)


def labels(desk: Desk, results: Results) -> None:
    measure(desk, "labels", results)
    for work in ("plain labels", "attributed labels", "runs in a label"):
        results.ratio(f"3000 {work}", f"300 {work}", at_most=GROWTH)


def vcards(desk: Desk, results: Results) -> None:
    measure(desk, "vcards", results)
    for work in ("vCards read", "vCards written"):
        results.ratio(f"2000 {work}", f"200 {work}", at_most=GROWTH)
