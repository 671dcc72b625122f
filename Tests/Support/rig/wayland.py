"""Wayland compositors with no screen."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .desk import SCREEN, Desk
from .program import Point
from .waiting import wait_for
from .wayland_input import VirtualInput
from .x11 import X11Desk

CLIENT_SETTINGS = {
    "GDK_BACKEND": "wayland",
    "XDG_SESSION_TYPE": "wayland",
    "QT_QPA_PLATFORM": "wayland",
    "QT_WAYLAND_DISABLE_WINDOWDECORATION": "1",
    "MOZ_ENABLE_WAYLAND": "1",
}
SWAY_CONFIGURATION = """xwayland disable
swaybg_command -
default_border none
default_floating_border none
output * mode --custom {}x{}
""".format(*SCREEN)
FLOATING_RULE = 'for_window [title=".*"] floating enable\n'
NOBODY = 65534


class SwayDesk(Desk):
    """Headless sway. Like most compositors but mutter, it gives a drag no keys."""

    _input: VirtualInput | None = None
    _runtime: Path | None = None

    def __init__(self, tiles: bool = False) -> None:
        """Every window floats, so that a test can place it, unless sway `tiles` by its own rules."""
        super().__init__()
        self._configuration = SWAY_CONFIGURATION + ("" if tiles else FLOATING_RULE)

    def _start_display(self) -> None:
        runtime = self._runtime = Path(tempfile.mkdtemp(prefix="dragkit-sway-"))
        (runtime / "config").write_text(self._configuration)
        # Otherwise a move waits up to 200 ms for the window to redraw, and a press meanwhile grabs its frame.
        command = ["sway", "-D", "noatomic", "--config", str(runtime / "config")]
        if os.geteuid() == 0:
            # sway refuses to run as root.
            os.chown(runtime, NOBODY, NOBODY)
            command = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", *command]
        settings = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        self.start(command, XDG_RUNTIME_DIR=str(runtime), HOME=str(runtime), **settings)
        control = wait_for("sway", lambda: next(runtime.glob("sway-ipc.*"), None))
        self.env |= CLIENT_SETTINGS | {"WAYLAND_DISPLAY": str(runtime / "wayland-1"), "SWAYSOCK": str(control)}
        wait_for("sway's output", lambda: b'"active": true' in self._ask("get_outputs"))
        self._input = VirtualInput(runtime / "wayland-1", SCREEN)

    def __exit__(self, failure: type[BaseException] | None, *details: object) -> None:
        if self._input:
            self._input.close()
        super().__exit__(failure, *details)
        if self._runtime:
            shutil.rmtree(self._runtime, ignore_errors=True)

    def _ask(self, question: str) -> bytes:
        return self.attempt("swaymsg", "--raw", "--type", question)

    def windows(self, title: str) -> list[dict[str, Any]]:
        """Returns sway's record of each window that has some words in its title."""

        def nodes(node: dict[str, Any]) -> list[dict[str, Any]]:
            return [node] + [each for child in node["nodes"] + node["floating_nodes"] for each in nodes(child)]

        return [each for each in nodes(json.loads(self._ask("get_tree"))) if title.lstrip("^") in str(each["name"])]

    def place(self, title: str, corner: Point, size: Point | None = None) -> Point:
        def arrived() -> bool:
            resizing = "resize set {} {}, ".format(*size) if size else ""
            self.attempt("swaymsg", f'[title="{title}"] {resizing}move absolute position {corner[0]} {corner[1]}')
            return any((each["rect"]["x"], each["rect"]["y"]) == corner for each in self.windows(title))

        wait_for(f"a window titled {title!r}", arrived, seconds=60)
        # The tree shows a move before the screen, and the pointer, do.
        self.wait_until_still()
        return corner

    @property
    def _hands(self) -> VirtualInput:
        assert self._input, "the desk has not been entered"
        return self._input

    def move(self, point: Point) -> None:
        self.pointer = point
        self._hands.move(point)

    def button(self, is_down: bool) -> None:
        self._hands.button(is_down)

    def key(self, name: str, is_down: bool) -> None:
        self._hands.key(name, is_down)

    def use_international_keyboard(self) -> None:
        """The virtual keyboard always has them."""

    def pixels(self) -> bytes:
        return self.run("grim", "-t", "ppm", "-")[-SCREEN[0] * SCREEN[1] * 3 :]


class MutterDesk(X11Desk):
    """mutter in a window that fills an X server, whose pointer and keys it passes on. It cannot place windows."""

    _x11_options: tuple[str, ...] = ("--no-x11",)

    def _start_display(self) -> None:
        self._start_server()
        options = ["--nested", "--wayland", *self._x11_options, "--sm-disable", "--wayland-display", "wayland-1"]
        self._compositor = self.start(
            ["mutter", *options],
            MUTTER_DEBUG_DUMMY_MODE_SPECS="{}x{}".format(*SCREEN),
            DBUS_SYSTEM_BUS_ADDRESS=self.env["DBUS_SESSION_BUS_ADDRESS"],
        )
        wait_for("mutter", (self.folder / "wayland-1").exists, seconds=60)
        self.env |= CLIENT_SETTINGS | {"WAYLAND_DISPLAY": "wayland-1"}

    def place(self, title: str, corner: Point, size: Point | None = None) -> Point:
        """Returns the corner of the pure blue that a probe's contents begin with."""
        self.find_colour((0, 0, 255))
        self.wait_until_still()
        return self.find_colour((0, 0, 255))


class XWaylandDesk(MutterDesk):
    """mutter with XWayland. It has room for one probe and one X11 program."""

    _x11_options = ()
    _is_opening_x11_client = False
    # Clear of the top left and the middle, where mutter puts a window.
    _X11_CORNER = (960, 60)

    @contextmanager
    def x11_clients(self) -> Iterator[None]:
        """Makes the programs that are opened meanwhile clients of XWayland."""
        announcement = self._compositor.expect_line("Using public X11 display")
        usual = self.env
        self.env = {name: value for name, value in usual.items() if name not in [*CLIENT_SETTINGS, "WAYLAND_DISPLAY"]}
        self.env |= {
            "DISPLAY": re.findall(r"display (:\d+)", announcement)[0],
            "XAUTHORITY": str(next(self.folder.glob(".mutter-Xwaylandauth.*"))),
            "GDK_BACKEND": "x11",
        }
        self._is_opening_x11_client = True
        try:
            yield
        finally:
            self._is_opening_x11_client = False
            self.env = usual
        # XWayland knows of a window's move before the screen, and the pointer, do.
        self.wait_until_still()

    def place(self, title: str, corner: Point, size: Point | None = None) -> Point:
        if not self._is_opening_x11_client:
            return super().place(title, corner, size)
        return X11Desk.place(self, title, self._X11_CORNER, size)

    def glide(self, end: Point, steps: int = 24) -> None:
        """Moves at a hand's pace. mutter takes over an X11 drag in several steps, and loses one that leaps."""
        self.walk(end, steps, pause=0.03)
