#!/usr/bin/env python3
"""Drags between the samples on a private display, saving screenshots. It fails if a drop does not arrive.

Usage: tour.py FOLDER [--composited]
"""

import sys
from pathlib import Path

from rig.desk import Desk, built
from rig.program import Point, Program
from rig.waiting import NotSeen
from rig.x11 import X11Desk


class Tour:
    def __init__(self, desk: Desk, folder: Path) -> None:
        self.desk = desk
        self.folder = folder
        self.count = 0

    def run(self) -> None:
        self.pinboard()
        self.many_items()
        self.lists()

    def snap(self, name: str, when_still: bool = True) -> None:
        if when_still:
            self.desk.wait_until_still()
        self.count += 1
        self.desk.screenshot(self.folder / f"{self.count:02}-{name}.png")
        print(f"  {name}")

    def drag_and_snap(
        self, source: Program, start: Point, target: Program, end: Point, name: str, when_still: bool = True
    ) -> None:
        """Drags from one window to another, with a screenshot just before the drop."""
        self.desk.lift(source, start)
        self.desk.hover(target, end)
        self.snap(name, when_still)
        self.desk.button(is_down=False)

    def pinboard(self) -> None:
        desk = self.desk
        well = desk.open([built("ImageWell")], "ImageWell", (60, 150))
        board = desk.open([built("Pinboard")], "Pinboard", (560, 70))
        self.snap("pinboard-empty")
        self.drag_and_snap(well, (200, 150), board, (230, 180), "picture-over-pinboard")
        board.expect_line("pinned 600×400 as 300×200")
        self.drag_and_snap(board, (230, 180), board, (500, 360), "moving-on-pinboard")
        board.expect_line("drag ended with move")
        self.drag_and_snap(board, (500, 360), well, (200, 150), "picture-over-well")
        well.expect_line("showing 600×400")
        self.snap("pinboard-at-rest")
        well.stop()
        board.stop()

    def many_items(self) -> None:
        desk = self.desk
        source = desk.open([built("DragSource")], "DragSource", (40, 60))
        grid = desk.open([built("DropDestination")], "DropDestination", (800, 60))
        self.snap("scenes")
        desk.click(source.at(108, 128), holding="Control_L")
        desk.click(source.at(260, 228), holding="Control_L")
        self.drag_and_snap(source, (260, 228), grid, (280, 380), "six-gathered-photos")
        grid.expect_line("loaded Photo", count=6)
        desk.lift(source, (536, 146))
        desk.hover(grid, (400, 560))
        self.snap("codes-forbidden")
        desk.hover(grid, (280, 400))
        desk.button(is_down=False)
        grid.expect_line("loaded Summit hut")
        self.drag_and_snap(source, (180, 470), grid, (330, 440), "place-as-platter")
        grid.expect_line("loaded Lake Bled")
        desk.drag(source, (536, 470), grid, (330, 440))
        grid.expect_line("receiving 1", count=2)
        self.drag_and_snap(grid, (76, 76), grid, (330, 550), "deleting-during-a-slow-load", when_still=False)
        grid.expect_line("removed 1")
        grid.expect_line("loaded Slow picture")
        self.snap("grid-at-rest")
        source.stop()
        grid.stop()

    def lists(self) -> None:
        desk = self.desk
        tables = desk.open([built("TwoTables")], "TwoTables", (20, 60))
        board = desk.open([built("Board")], "^Board", (560, 60))
        desk.click(tables.at(100, 110))
        desk.click(tables.at(100, 198), holding="Shift_L")
        self.drag_and_snap(tables, (100, 154), tables, (350, 154), "three-rows-over-a-gap")
        tables.expect_line("Basket: Bread, Apricots, Basil, Cherries, Figs")
        self.drag_and_snap(board, (130, 100), board, (410, 170), "a-card-between-columns")
        board.expect_line("Doing: Paint the shed, Plan the route, Mend the tent")
        desk.drag(tables, (100, 290), board, (690, 400))
        board.expect_line("Done: Buy a map, Fennel")
        self.snap("lists-at-rest")
        tables.stop()
        board.stop()


def main() -> int:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with X11Desk(composited="--composited" in sys.argv) as desk:
            Tour(desk, folder).run()
    except NotSeen as failure:
        print(f"The tour failed: {failure}", file=sys.stderr)
        return 1
    print(f"Every drop arrived. The screenshots are in {folder.resolve()}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
