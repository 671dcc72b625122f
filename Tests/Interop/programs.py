"""How each desktop program is started, dragged from and dropped on."""

import json
import os
import shutil
import time
from pathlib import Path

from kinds import HTML, LINK, TEXT, TITLE, kind
from rig.waiting import wait_for

CORNER, SIZE = (500, 40), (860, 660)


class Subject:
    """A program under test. `bring_in` and `send_out` each make one drag, and fail if it goes wrong."""

    def __init__(self, name, stage):
        self.name, self.stage, self.desk = name, stage, stage.desk

    def prepare(self):
        """Starts whatever must outlast the next drag."""


class Toolkit(Subject):
    incoming = ["text", "HTML", "link", "image", "one file", "many files", "folder"]

    def __init__(self, name, stage):
        super().__init__(name, stage)
        self.outgoing = [*self.incoming, "promised file"]
        if name == "gtk4":
            # PyGObject cannot read a raw type from a GTK 4 drop.
            self.outgoing.remove("HTML")

    def bring_in(self, name):
        data = kind(name, self.stage)
        peer, probe = self.stage.toolkit(self.name, stock=data.stock), self.stage.probe(load=data.load)
        self.stage.drag(peer, probe)
        data.check_loaded(probe)

    def send_out(self, name):
        data = kind(name, self.stage)
        peer = self.stage.toolkit(self.name, take=next(iter(data.stock)))
        self.stage.drag(self.stage.probe(*data.items), peer)
        data.check_taken(peer)


class Application(Subject):
    """A program that says little of a drag, so the pointer is moved at a human pace."""

    def probe(self, *items, **script):
        self.stage.window_count += -self.stage.window_count % 3  # Always in the first place, clear of the program.
        return self.stage.probe(*items, **script)

    def stroll(self, end, steps=6):
        (x, y), (dx, dy) = self.desk.pointer, (end[0] - self.desk.pointer[0], end[1] - self.desk.pointer[1])
        for step in range(1, steps + 1):
            self.desk.move((x + dx * step // steps, y + dy * step // steps))
            time.sleep(0.05)

    def drag_from(self, start, probe):
        self.stroll(start, steps=2)
        self.desk.button(is_down=True)
        time.sleep(0.15)
        self.stroll((start[0] + 30, start[1] + 24))
        self.desk.hover(probe, self.stage.BOTTOM)
        self.desk.button(is_down=False)

    def drag_to(self, probe, end):
        self.desk.lift(probe, self.stage.TOP)
        self.stroll(end)
        self.stroll((end[0] + 12, end[1] + 12), steps=8)
        self.desk.button(is_down=False)


class Browser(Application):
    incoming = ["text", "HTML", "link", "image"]
    outgoing = ["text", "HTML", "link", "image", "one file", "many files", "promised file"]
    has_dragged = False
    SPOTS = {"text": (50, 32), "HTML": (50, 32), "link": (50, 92), "image": (80, 180)}

    def __init__(self, name, stage):
        super().__init__(name, stage)
        self.page = Path(shutil.copy(Path(__file__).with_name("page.html"), stage.folder))
        stage.image()
        self.launch()

    def launch(self):
        self.program = self.desk.start(
            getattr(self, f"{self.name}_command")(self.page.as_uri(), self.stage.folder / "profile")
        )
        self.desk.place("InteropPage", CORNER, SIZE)
        self.desk.find_colour((255, 0, 255))
        time.sleep(2)
        self.program.origin = self.desk.find_colour((255, 0, 255))

    def chromium_command(self, page, profile):
        flags = f"""no-sandbox disable-background-networking disable-component-update no-first-run disable-gpu
            no-default-browser-check disable-sync disable-breakpad metrics-recording-only password-store=basic test-type
            enable-logging=stderr user-data-dir={profile} ozone-platform={self.desk.env["GDK_BACKEND"]} app={page}"""
        return ["chromium", "--host-resolver-rules=MAP * ~NOTFOUND", *[f"--{flag}" for flag in flags.split()]]

    def firefox_command(self, page, profile):
        settings = {
            "browser.dom.window.dump.enabled": True,
            "browser.aboutwelcome.enabled": False,
            "browser.preonboarding.enabled": False,
            "browser.shell.checkDefaultBrowser": False,
            "browser.startup.homepage_override.mstone": "ignore",
            "browser.tabs.inTitlebar": 0,
            "termsofuse.bypassNotification": True,
            "datareporting.policy.dataSubmissionEnabled": False,
            "toolkit.telemetry.enabled": False,
            "app.update.enabled": False,
        }
        self.stage.file(
            "profile/user.js", "".join(f'user_pref("{key}", {json.dumps(value)});\n' for key, value in settings.items())
        )
        return ["firefox-esr", "--offline", "--no-remote", "--profile", profile, page]

    def bring_in(self, name):
        data = kind(name, self.stage)
        probe = self.probe(load=data.load)
        self.drag_from(self.program.at(*self.SPOTS[name]), probe)
        data.check_loaded(probe)
        assert name != "link" or probe.expect("enter")["names"] == [TITLE]
        self.has_dragged = True

    def prepare(self):
        # After one drag, Chromium on X11 never finds a new window that has the number of one which has closed.
        if self.has_dragged and (self.name, self.desk.env["GDK_BACKEND"]) == ("chromium", "x11"):
            self.program.stop()
            self.launch()
        self.has_dragged = False

    def send_out(self, name):
        data, count = kind(name, self.stage), len(self.program.lines('"taken"'))
        self.drag_to(self.probe(*data.items), self.program.at(300, 300))
        taken = json.loads(self.program.expect_line('"taken"', count + 1).split("@")[1])
        expected = {
            "text": {"text": TEXT},
            "link": {"url": LINK},
            "image": {"files": [["Image.png", 600]]},
            "promised file": {"files": [["Nötes.txt", TEXT]]},
        }.get(name, {"files": [[Path(path).name, "contents"] for path in data.paths]})
        assert HTML in taken["html"] if name == "HTML" else expected.items() <= taken.items(), taken


class FileManager(Application):
    incoming = ["one file", "many files", "folder"]
    outgoing = ["image", "one file", "many files", "folder", "promised file", "text, image and link"]
    # Thunar warns root with a banner, which pushes its icons down.
    FIRST_ICON = {"thunar": (232, 132 if os.geteuid() == 0 else 96), "nautilus": (290, 120)}

    def show(self, folder):
        program = self.desk.start([self.name, folder], GSETTINGS_BACKEND="memory")
        program.origin = self.desk.place(folder.name, CORNER, SIZE)
        time.sleep(1)
        return program

    def bring_in(self, name):
        data = kind(name, self.stage)
        probe, window = self.probe(load=data.load), self.show(Path(data.paths[0]).parent)
        self.desk.click(window.at(600, 500))
        self.desk.key("Control_L", is_down=True)
        self.desk.type_key("a")
        self.desk.key("Control_L", is_down=False)
        time.sleep(0.5)
        self.drag_from(window.at(*self.FIRST_ICON[self.name]), probe)
        data.check_loaded(probe)

    def send_out(self, name):
        data, folder = kind(name, self.stage), self.stage.folder / f"Inbox{self.outgoing.index(name)}"
        folder.mkdir()
        expected = {Path(path).name for path in data.paths} or {"Nötes.txt" if name == "promised file" else "Image.png"}
        items = data.items
        if name == "text, image and link":
            items = [{"text": TEXT}, {"image": self.stage.image()}, {"url": "https://example.invalid"}]
        window = self.show(folder)
        self.drag_to(self.probe(*items), window.at(500, 400))
        if name == "text, image and link":
            # Some file managers stop to ask about the link. All that matters is that they survive it.
            time.sleep(2)
            assert window.process.poll() is None
            return
        wait_for("the copies", lambda: {path.name for path in folder.iterdir() if path.stat().st_size} == expected)
        assert all(Path(path).exists() for path in data.paths)


PROGRAMS = {
    "chromium": Browser,
    "firefox": Browser,
    "thunar": FileManager,
    "nautilus": FileManager,
    "qt": Toolkit,
    "gtk3": Toolkit,
    "gtk4": Toolkit,
}
