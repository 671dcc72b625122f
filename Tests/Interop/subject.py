"""What the programs under test have in common."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass

# Where an application's window goes, and a place that is clear of it.
CORNER, SIZE, BESIDE = (500, 40), (860, 660), (30, 60)
# Some programs warn root with a banner, which pushes their contents down.
IS_ROOT = os.geteuid() == 0


@dataclass
class Limit:
    """Why a drag cannot work. It excuses a failure only if `control` bears it out."""

    cause: str
    # Makes the same drag with a plain GTK program in DragKit's place, and asserts that it fails for that cause.
    control: Callable[[str], None]


class Subject:
    """A program under test. `bring_in` and `send_out` each make one drag, and fail if it goes wrong."""

    displays = ["x11", "sway"]
    incoming = []
    outgoing = []
    remark = ""  # What there is to add about the last drag.

    def __init__(self, name, stage):
        self.name, self.stage, self.desk = name, stage, stage.desk
        self.is_on_wayland = self.desk.env["GDK_BACKEND"] == "wayland"

    def prepare(self):
        """Starts whatever must outlast the next drag."""

    def limit(self, direction, name):
        """Returns the `Limit` that is known to stop a drag, if there is one."""

    def close(self):
        """Undoes whatever ending the programs would not."""


class Application(Subject):
    """A program that says little of a drag, so the pointer is moved at a human pace."""

    def probe(self, *items, **script):
        return self.stage.probe(*items, corner=BESIDE, **script)

    def plain_gtk(self, **script):
        """Opens a plain GTK program where a probe would be."""
        return self.stage.gtk3(corner=BESIDE, **script)

    def start(self, command, **env):
        """Starts a program with no network."""
        offline = ["unshare", "--net"] if IS_ROOT else ["unshare", "--net", "--map-current-user"]
        program = self.desk.start([*offline, *command], GSETTINGS_BACKEND="memory", **env)
        program.name = command[0]
        return program

    def show(self, command, title, **env):
        """Starts a program, and waits until its window is in place and drawn."""
        program = self.start(command, **env)
        program.origin = self.desk.place(title, CORNER, SIZE)
        time.sleep(1)
        self.desk.wait_until_still()
        return program

    def select_all(self, point):
        self.desk.click(point)
        time.sleep(0.3)
        self.desk.type_key("Control_L+a")
        time.sleep(0.5)

    def stroll(self, end, steps=6):
        self.desk.walk(end, steps, pause=0.05)

    def lift(self, start):
        self.stroll(start, steps=2)
        self.desk.button(is_down=True)
        time.sleep(0.15)
        self.stroll((start[0] + 30, start[1] + 24))

    def drag_from(self, start, probe):
        self.lift(start)
        self.desk.hover(probe, self.stage.BOTTOM)
        self.desk.button(is_down=False)

    def drag_to(self, probe, end, start=None):
        self.desk.lift(probe, start or self.stage.TOP)
        self.stroll(end)
        self.stroll((end[0] + 12, end[1] + 12), steps=8)
        self.desk.button(is_down=False)
