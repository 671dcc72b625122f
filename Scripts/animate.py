#!/usr/bin/env python3
"""Records a real drag between two samples, on a private display, as an animated GIF.

Usage: animate.py FILE
"""

import subprocess
import sys
import time
from pathlib import Path

from rig.desk import SCREEN, built
from rig.program import Point
from rig.x11 import X11Desk

AREA = "1340x650+28+48"
# A screenshot has no pointer, so one is drawn.
ARROW = "path 'M 0,0 0,22 5,17 9,26 13,24 9,16 16,16 Z'"


class Recording:
    def __init__(self, desk: X11Desk) -> None:
        self.desk = desk
        self.frames: list[tuple[bytes, Point, int]] = []

    def frame(self, hundredths: int = 5) -> None:
        self.frames.append((self.desk.pixels(), self.desk.pointer, hundredths))

    def play(self, seconds: float) -> None:
        """Films an animation, and then rests on its end."""
        start = time.monotonic()
        while time.monotonic() < start + seconds:
            self.frame()
        self.frame(40)

    def glide(self, end: Point, steps: int) -> None:
        x, y = self.desk.pointer
        for step in range(1, steps + 1):
            share = (step / steps) ** 2 * (3 - 2 * step / steps)
            self.desk.move((round(x + (end[0] - x) * share), round(y + (end[1] - y) * share)))
            time.sleep(0.04)
            self.frame()

    def save(self, path: Path) -> None:
        command = ["convert"]
        for number, (screen, (x, y), hundredths) in enumerate(self.frames):
            file = self.desk.folder / f"{number:03}.png"
            pointer = ["-fill", "black", "-stroke", "white", "-draw", f"translate {x},{y} {ARROW}"]
            crop = ["-crop", AREA, "+repage", "-resize", "66%"]
            raw = ["-size", "{}x{}".format(*SCREEN), "-depth", "8", "rgb:-"]
            subprocess.run(["convert", *raw, *pointer, *crop, str(file)], input=screen, check=True)
            command += ["-delay", str(hundredths), str(file)]
        subprocess.run([*command, "-loop", "0", "-layers", "Optimize", str(path)], check=True)


def main() -> None:
    with X11Desk(composited=True) as desk:
        source = desk.open([built("DragSource")], "DragSource", (40, 60))
        grid = desk.open([built("DropDestination")], "DropDestination", (800, 60))
        desk.move(source.at(200, 300))
        desk.wait_until_still()
        film = Recording(desk)
        film.frame(60)
        for pile in [(108, 128), (260, 228)]:
            film.glide(source.at(*pile), steps=6)
            desk.click(desk.pointer, holding="Control_L")
            film.play(0.2)
        desk.lift(source, (260, 228))
        film.glide(grid.at(280, 380), steps=20)
        desk.hover(grid, (280, 380))
        film.frame(50)
        desk.button(is_down=False)
        film.play(0.8)
        grid.expect_line("loaded Photo", count=6)
        desk.wait_until_still()
        film.frame(200)
        film.save(Path(sys.argv[1]))


if __name__ == "__main__":
    main()
