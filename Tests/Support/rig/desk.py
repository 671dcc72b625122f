"""What every kind of private desktop does."""

import os
import shutil
import subprocess
import tempfile
import time
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from .program import Point, Program
from .waiting import wait_for

SCREEN = (1400, 760)
ROOT = Path(__file__).resolve().parents[3]
Colour = tuple[int, ...]
# A mouse reports 125 times a second.
MOUSE_INTERVAL = 1 / 125

# No service files, so that the bus starts nothing by itself.
BUS_CONFIGURATION = """<busconfig><type>session</type><listen>unix:path={socket}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


def built(name: str) -> Path:
    """Returns the path of one of the package's programs."""
    return Path(os.environ.get("DRAGKIT_BUILD", ROOT / ".build" / "debug")) / name


class Desk(ABC):
    """A display, buses and a home folder of its own. Leaving the `with` block ends them all."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="dragkit-desk-"))
        self.programs: list[Program] = []
        self.pointer: Point = (0, 0)
        self._before_closing = ExitStack()
        self.env = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
        self.env |= {
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.folder}/bus",
            "LANG": "C.UTF-8",
            # With no GPU, other GTK 4 programs would emulate one, which is slow to start and to draw.
            "GSK_RENDERER": "cairo",
            # Only GTK 3's programs heed this, and none of them is read.
            "NO_AT_BRIDGE": "1",
            "GIO_USE_VFS": "local",
            "DRAGKIT_DEBUG": "1",
        }

    def __enter__(self) -> Self:
        try:
            self._write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-font-name=Cantarell 11\n")
            configuration = self._write("bus.conf", BUS_CONFIGURATION.format(socket=self.folder / "bus"))
            self.start(["dbus-daemon", "--nofork", f"--config-file={configuration}"])
            wait_for("the session bus", (self.folder / "bus").exists)
            # Every desktop has this bus. It comes up while the display does.
            self.start(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"], GSETTINGS_BACKEND="memory")
            self._start_display()
            self._await_accessibility()
        except BaseException:
            self.__exit__(None)
            raise
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure:
            print(self.report())
        self._before_closing.close()
        for program in reversed(self.programs):
            program.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def report(self) -> str:
        """Returns the last things that each program said."""
        return "\n".join(f"--- {each.name}\n{each.tail()}" for each in self.programs[3:] if each.lines())

    def use_default_settings(self) -> None:
        """Has the programs that start from now on choose their renderer and load all that they would for a user."""
        for name in ("GSK_RENDERER", "NO_AT_BRIDGE", "DRAGKIT_DEBUG"):
            self.env.pop(name, None)

    def start(self, command: Sequence[str | Path], **env: str) -> Program:
        program = Program(command, self.env | env, self.folder / f"{uuid.uuid4().hex}.log")
        self.programs.append(program)
        return program

    def run(self, *command: object) -> bytes:
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.env, stdout=subprocess.PIPE, check=True, timeout=60).stdout

    def attempt(self, *command: str) -> bytes:
        """Runs a command that may fail, and returns what it printed."""
        return subprocess.run(command, env=self.env, capture_output=True, check=False, timeout=60).stdout

    def open(self, command: Sequence[str | Path], title: str, corner: Point, **env: str) -> Program:
        """Starts a program and puts its window at a place on the screen."""
        program = self.start(command, **env)
        program.origin = self.place(title, corner)
        return program

    def click(self, point: Point, holding: str | None = None) -> None:
        self.move(point)
        if holding:
            self.key(holding, is_down=True)
        for is_down in (True, False):
            self.button(is_down)
            time.sleep(MOUSE_INTERVAL)
        if holding:
            self.key(holding, is_down=False)

    def focus(self, point: Point) -> None:
        """Clicks in a window, which has the keyboard when this returns."""
        self.click(point)

    def type_key(self, *chords: str) -> None:
        """Types keys in turn. A chord such as `Control_L+c` holds its first keys while it types the last."""
        for names in (chord.split("+") for chord in chords):
            for name in names:
                self.key(name, is_down=True)
            for name in reversed(names):
                self.key(name, is_down=False)

    @abstractmethod
    def use_international_keyboard(self) -> None:
        """Sees to it that the keyboard has `dead_acute` and `Multi_key`."""

    def _await_accessibility(self) -> None:
        question = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"]
        wait_for("the accessibility bus", lambda: b"unix:" in self.attempt(*question))

    def lift(self, source: Program, point: Point) -> None:
        """Presses at a point of a window, and moves until the program says that a drag has begun."""
        before = len(source.lines("offering"))
        self.move(source.at(*point))
        self.button(is_down=True)
        self.move(source.at(point[0] + 14, point[1] + 4))
        self.jiggle_until("a drag to begin", lambda: len(source.lines("offering")) > before)

    def hover(self, target: Program, point: Point) -> None:
        """Moves to a point of a window, and stays until the source has the target's answer."""
        # A target reports a move before it sends its answer, and a busy one may be far behind the pointer.
        # So each step has a height of its own, and waits until the target has come to it.
        self.glide(target.at(point[0], point[1] - 3))
        for y in range(point[1] - 3, point[1] + 1):
            self._await_answer(target, (point[0], y))

    def _await_answer(self, target: Program, point: Point) -> None:
        seen = len(target.hover_heights())
        self.move(target.at(*point))
        self.jiggle_until(f"{target.name} to answer", lambda: point[1] in target.hover_heights()[seen:])

    def drag(self, source: Program, start: Point, target: Program, end: Point) -> None:
        self.lift(source, start)
        self.hover(target, end)
        self.button(is_down=False)

    def flick(self, start: Point, end: Point, seconds: float = 0.15) -> None:
        """Drags as a quick hand does: at a mouse's pace, waiting for no program's answer."""
        self.move(start)
        self.button(is_down=True)
        self.walk(end, steps=max(2, round(seconds / MOUSE_INTERVAL)), pause=MOUSE_INTERVAL)
        self.button(is_down=False)

    def glide(self, end: Point, steps: int = 4) -> None:
        self.walk(end, steps, pause=0)

    def walk(self, end: Point, steps: int, pause: float) -> None:
        """Moves in a straight line, and rests for `pause` seconds after each step."""
        x, y = self.pointer
        for step in range(1, steps + 1):
            self.move((x + (end[0] - x) * step // steps, y + (end[1] - y) * step // steps))
            time.sleep(pause)

    def jiggle_until(self, what: str, holds: Callable[[], object]) -> None:
        x, y = self.pointer

        def nudge() -> object:
            for point in ((x + 1, y), (x, y)):
                self.move(point)
                time.sleep(MOUSE_INTERVAL)
            return holds()

        wait_for(what, nudge)

    def expect_colour(self, point: Point, colour: Colour, tolerance: int = 6) -> None:
        def matches() -> bool:
            return all(abs(a - b) <= tolerance for a, b in zip(self.colour(point), colour, strict=True))

        wait_for(f"{colour} at {point}", matches)

    def find_colour(self, colour: Colour) -> Point:
        """Waits for an area of a colour, and returns its top left corner."""
        offset = wait_for(f"{colour}", lambda: self.pixels().find(bytes(colour) * 8) + 1, seconds=60) - 1
        return offset // 3 % SCREEN[0], offset // 3 // SCREEN[0]

    def colour(self, point: Point) -> Colour:
        offset = (point[1] * SCREEN[0] + point[0]) * 3
        return tuple(self.pixels()[offset : offset + 3])

    def wait_until_still(self) -> None:
        """Waits until the screen has stopped changing."""
        frames = [b"", b"", b""]

        def is_still() -> bool:
            frames[:] = [*frames[1:], self.pixels()]
            return frames[0] == frames[1] == frames[2]

        wait_for("the screen to stop changing", is_still)

    def screenshot(self, path: Path) -> None:
        command = ["convert", "-size", "{}x{}".format(*SCREEN), "-depth", "8", "rgb:-", str(path)]
        subprocess.run(command, input=self.pixels(), check=True)

    def _write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    @abstractmethod
    def _start_display(self) -> None: ...

    @abstractmethod
    def place(self, title: str, corner: Point, size: Point | None = None) -> Point:
        """Waits for a window, moves it to about `corner`, and returns where its contents begin."""

    @abstractmethod
    def move(self, point: Point) -> None: ...

    @abstractmethod
    def button(self, is_down: bool) -> None: ...

    @abstractmethod
    def key(self, name: str, is_down: bool) -> None:
        """Presses or releases the key with an X keysym name."""

    @abstractmethod
    def pixels(self) -> bytes:
        """Returns the screen as red, green and blue bytes."""
