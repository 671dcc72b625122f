"""An X server with no screen, under the Openbox window manager or KWin."""

import re

from .desk import SCREEN, Desk
from .program import Point
from .waiting import wait_for
from .x11_input import XTestPointer

OPENBOX_CONFIGURATION = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><name>Clearlooks</name><titleLayout>LC</titleLayout></theme>
<mouse><context name="Client"><mousebind button="Left" action="Press"><action name="Focus"/></mousebind></context>
<context name="Close"><mousebind button="Left" action="Click"><action name="Close"/></mousebind></context>
</mouse></openbox_config>"""


class X11Desk(Desk):
    _mouse: XTestPointer

    def __init__(self, composited: bool = False) -> None:
        super().__init__()
        self._composited = composited

    def _start_server(self) -> None:
        server = self.start(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "{}x{}x24".format(*SCREEN)])
        number = wait_for("Xvfb", lambda: next((line for line in server.lines() if line.isdigit()), None))
        self.env |= {"DISPLAY": f":{number}", "GDK_BACKEND": "x11"}
        self._mouse = XTestPointer(f":{number}")
        self._before_closing.callback(self._mouse.close)

    def _start_window_manager(self) -> None:
        configuration = self._write("openbox.xml", OPENBOX_CONFIGURATION)
        ready = self.folder / "managed"
        self.start(["openbox", "--config-file", configuration, "--startup", f"touch {ready}"])
        wait_for("Openbox", ready.exists)

    def _start_display(self) -> None:
        self._start_server()
        self._start_window_manager()
        if self._composited:
            # The compositor paints the desktop grey, which shows that it is running.
            self.start(["xcompmgr", "-n"])
            self.expect_colour((0, 0), (128, 128, 128))
        else:
            self.run("xsetroot", "-solid", "#5b6470")

    def window(self, title: str) -> str:
        """Waits for a window to be shown, and returns its identifier."""

        def find() -> str:
            return self.attempt("xdotool", "search", "--onlyvisible", "--name", title).decode().partition("\n")[0]

        return wait_for(f"a window titled {title!r}", find, seconds=60)

    def place(self, title: str, corner: Point, size: Point | None = None) -> Point:
        window = self.window(title)
        if size:
            self.run("wmctrl", "-i", "-r", window, "-b", "remove,maximized_vert,maximized_horz")
            self.run("xdotool", "windowsize", window, *size)

        def arrived() -> Point | None:
            self.run("xdotool", "windowmove", window, *corner)
            x, y = map(
                int, re.findall(r"Absolute upper-left .:\s+(-?\d+)", self.run("xwininfo", "-id", window).decode())
            )
            # The place that a window opens in may be close to the one wanted, so only an exact match will do.
            frame = re.findall(r"\d+", self.run("xprop", "-id", window, "_NET_FRAME_EXTENTS").decode()) or ["0"] * 4
            return (x, y) if (x - corner[0], y - corner[1]) in [(0, 0), (int(frame[0]), int(frame[2]))] else None

        return wait_for(f"{title} to move", arrived)

    def focus(self, point: Point) -> None:
        def is_focused() -> bool:
            window = self.attempt("xdotool", "getwindowfocus").decode().strip()
            report = self.attempt("xwininfo", "-id", window or "0").decode()
            area = [int(each) for each in re.findall(r"(?:Absolute upper-left .|Width|Height):\s+(-?\d+)", report)]
            return bool(area) and 0 <= point[0] - area[0] < area[2] and 0 <= point[1] - area[1] < area[3]

        self.click(point)
        wait_for("the window to get the keyboard", is_focused)

    def move(self, point: Point) -> None:
        self.pointer = point
        self._mouse.move(point)

    def button(self, is_down: bool) -> None:
        self._mouse.button(is_down)
        # A window manager holds the pointer's events from a press until it has moved the focus. The server plays
        # them with the place and the keys of that later moment, so whatever the rig did meanwhile would alter them.
        if not is_down:
            wait_for("the window manager to pass the click on", lambda: not self._mouse.is_seen_down)

    def key(self, name: str, is_down: bool) -> None:
        self.run("xdotool", "keydown" if is_down else "keyup", name)

    def use_international_keyboard(self) -> None:
        # The server gives a keyboard its own map when that is first used.
        self.run("xdotool", "key", "Shift_L")
        self.run("setxkbmap", "us", "-variant", "intl", "-option", "compose:menu")

    def turn_wheel(self, notches: int) -> None:
        self.run("xdotool", "click", "--repeat", abs(notches), "--delay", 5, 5 if notches > 0 else 4)

    def pixels(self) -> bytes:
        return self.run("import", "-silent", "-window", "root", "-depth", 8, "rgb:-")


class KWinDesk(X11Desk):
    def _start_window_manager(self) -> None:
        self.start(["kwin_x11"], QT_QPA_PLATFORM="xcb")
        wait_for("KWin", lambda: b"KWin" in self.attempt("wmctrl", "-m"), seconds=60)
