"""Copying and pasting against xclip and wl-clipboard. A probe copies from its top half and pastes in its bottom."""

import hashlib
import os
import signal
from pathlib import Path

import pytest

from kinds import TEXT
from rig.desk import built
from rig.waiting import wait_for
from stage import PEERS, PYTHON

XCLIP = ["xclip", "-selection", "clipboard"]
FIND_MANAGER = """import Xlib.display
server = Xlib.display.Display()
print(server.get_selection_owner(server.intern_atom("CLIPBOARD_MANAGER")))"""


def is_x11(stage):
    return "DISPLAY" in stage.desk.env


def take(stage, mime_type):
    """Returns what the desktop's own tool pastes, once the clipboard has that type."""
    listing = [*XCLIP, "-out", "-target", "TARGETS"] if is_x11(stage) else ["wl-paste", "--list-types"]
    wait_for(f"{mime_type} on the clipboard", lambda: mime_type.encode() in stage.desk.attempt(*listing).split())
    reading = [*XCLIP, "-out", "-target"] if is_x11(stage) else ["wl-paste", "--no-newline", "--type"]
    return stage.desk.run(*reading, mime_type)


def give(stage, mime_type, path):
    """Has the desktop's own tool copy a file's bytes, and returns the process that owns them."""
    copying = " ".join([*XCLIP, "-quiet", "-target"]) if is_x11(stage) else "wl-copy --foreground --type"
    owner = stage.desk.start(["sh", "-c", f'exec {copying} "$0" < "$1"', mime_type, path])
    take(stage, mime_type)
    return owner


def text_type(stage):
    return "UTF8_STRING" if is_x11(stage) else "text/plain;charset=utf-8"


def copy(stage, probe):
    stage.desk.focus(probe.at(*stage.TOP))
    stage.desk.type_key("Control_L+c")
    take(stage, "application/x-dragkit-line")


def paste(stage, probe):
    stage.desk.focus(probe.at(*stage.BOTTOM))
    stage.desk.type_key("Control_L+v")


def getters(stage, probe):
    count = len(probe.events("pasteboard"))
    stage.desk.focus(probe.at(*stage.BOTTOM))
    stage.desk.type_key("a")
    return probe.expect("pasteboard", count + 1)


def test_text_is_copied(stage):
    copy(stage, stage.probe({"text": TEXT}, {"text": "more"}))
    assert take(stage, text_type(stage)).decode() == f"{TEXT}\nmore"


def test_an_image_is_copied(stage):
    image = stage.image()
    copy(stage, stage.probe({"image": image}))
    assert take(stage, "image/png") == Path(image).read_bytes()


def test_files_are_copied(stage):
    paths = [stage.file("a b.txt"), stage.file("ü.txt")]
    copy(stage, stage.probe(*[{"file": path} for path in paths]))
    uris = [Path(path).as_uri() for path in paths]
    assert take(stage, "text/uri-list").decode().split() == uris
    assert take(stage, "x-special/gnome-copied-files").decode().split() == ["copy", *uris]


def test_text_is_pasted_and_read_even_if_it_is_large(stage):
    probe = stage.probe()
    for count, text in enumerate([TEXT, TEXT * 100_000], 1):
        give(stage, text_type(stage), stage.file(f"{count}.txt", text))
        wait_for("the new text", lambda text=text: take(stage, text_type(stage)).decode() == text)
        paste(stage, probe)
        assert probe.expect("loaded", count)["text"] == text
        assert getters(stage, probe)["strings"] == [text]


@pytest.mark.parametrize(
    ("mime_type", "form"),
    [
        ("text/uri-list", "{}\r\n{}"),
        ("x-special/gnome-copied-files", "copy\n{}\n{}"),
        ("x-special/mate-copied-files", "cut\n{}\n{}\0"),
    ],
)
def test_files_are_pasted_and_read(stage, mime_type, form):
    paths = [stage.file("a b.txt"), stage.file("ü.txt")]
    give(stage, mime_type, stage.file("list", form.format(*(Path(path).as_uri() for path in paths))))
    probe = stage.probe(load="place:public.item")
    paste(stage, probe)
    probe.expect("loaded", 2)
    assert sorted(event["path"] for event in probe.events("loaded")) == paths == getters(stage, probe)["urls"]


def test_pinboard_takes_a_pasted_image_and_not_text(stage):
    give(stage, text_type(stage), stage.file("words"))
    board = stage.desk.open([built("Pinboard")], "Pinboard", (560, 60))
    stage.desk.type_key("Control_L+v")
    board.expect_line("made an item of public.utf8-plain-text")
    give(stage, "image/png", stage.image())
    stage.desk.type_key("Control_L+v")
    board.expect_line("pinned 600×400")
    stage.desk.expect_colour(board.at(380, 280), (0, 255, 0))
    assert len(board.lines("pinned")) == 1


def test_several_items_cross_between_apps_with_their_errors_again_and_again(stage):
    source = stage.probe({"text": "one"}, {"type": "public.utf8-plain-text", "error": "gone"}, {"text": "three"})
    target = stage.probe()
    copy(stage, source)
    paste(stage, target)
    assert "gone" in target.expect("failed")["message"]
    target.expect("loaded", 2)
    assert getters(stage, target)["strings"] == ["one", "three"]


def large_copy(stage, size):
    data = os.urandom(size)
    probe = stage.probe({"type": "com.adobe.pdf", "data": stage.file("large.pdf", data)})
    copy(stage, probe)
    return probe, data


def test_a_paste_that_is_abandoned_cuts_no_later_one(x11):
    _, data = large_copy(x11, 20_000_000)
    reader = x11.desk.start([PYTHON, PEERS / "paster.py", "application/pdf", x11.folder / "gate"])
    reader.expect("begun")
    reader.kill()
    assert [take(x11, "application/pdf") == data for _ in range(2)] == [True, True]


@pytest.mark.parametrize("interruption", ["copy", "quit"])
def test_a_paste_that_is_under_way_is_whole_whatever_its_source_does_next(x11, interruption):
    probe, data = large_copy(x11, 6_000_000)
    reader = x11.desk.start([PYTHON, PEERS / "paster.py", "application/pdf", x11.folder / "gate"])
    reader.expect("begun")
    if interruption == "copy":
        give(x11, "UTF8_STRING", x11.file("words"))
    else:
        x11.desk.run("wmctrl", "-c", "Window1")
        wait_for("the window to close", lambda: b"Window1" not in x11.desk.attempt("wmctrl", "-l"))
    x11.file("gate")
    assert reader.expect("pasted")["digest"] == hashlib.sha256(data).hexdigest()
    assert interruption == "copy" or probe.exit_status() == 0


def test_a_large_copy_outlives_the_app_whole_under_a_clipboard_manager(x11):
    x11.desk.start([next(Path("/usr/lib").glob("*/xfce4/xfconf/xfconfd"))])
    wait_for("Xfce's settings", lambda: b"Channels" in x11.desk.attempt("xfconf-query", "--list"))
    x11.desk.start(["xfsettingsd", "--disable-wm-check"])
    wait_for("the clipboard manager", lambda: x11.desk.attempt(PYTHON, "-c", FIND_MANAGER).startswith(b"<"))
    probe, data = large_copy(x11, 6_000_000)
    x11.desk.run("wmctrl", "-c", "Window1")
    assert probe.exit_status() == 0
    assert take(x11, "application/pdf") == data


def test_quitting_waits_for_a_paste_into_another_dragkit_app(x11):
    item = {"type": "public.utf8-plain-text", "data": x11.file("slow", "whole"), "gate": str(x11.folder / "gate")}
    source, target = x11.probe(item), x11.probe()
    copy(x11, source)
    paste(x11, target)
    source.expect("producing")
    x11.desk.run("wmctrl", "-c", "Window1")
    wait_for("the window to close", lambda: b"Window1" not in x11.desk.attempt("wmctrl", "-l"))
    x11.file("gate")
    assert target.expect("loaded")["text"] == "whole"
    assert source.exit_status() == 0


def test_old_programs_get_text_under_the_old_names(x11):
    copy(x11, x11.probe({"text": "Grüße 你"}))
    assert take(x11, "STRING") == "Grüße ?".encode("latin-1")
    assert take(x11, "TEXT").decode() == "Grüße 你"


def test_an_empty_clipboard_gives_nothing(stage):
    probe = stage.probe()
    paste(stage, probe)
    assert getters(stage, probe) == {"event": "pasteboard", "strings": [], "urls": [], "width": 0}
    assert not probe.events("enter")


@pytest.mark.parametrize("dies", [False, True])
def test_an_owner_that_stops_answering_gives_nothing_and_the_window_goes_on(stage, dies):
    probe = stage.probe({"text": "ours"}, pasteboardTimeout=0.2, silence=60 if dies else 2)
    owner = give(stage, text_type(stage), stage.file("words"))
    os.killpg(owner.process.pid, signal.SIGSTOP)
    paste(stage, probe)
    assert getters(stage, probe)["strings"] == []
    if dies:
        owner.kill()
    # On Wayland the types are known at once, so it is the load that waits.
    wait_for("the paste to fail", lambda: probe.lines("could not paste") + probe.events("failed"))
    assert not probe.events("loaded")
    owner.kill()
    copy(stage, probe)
    assert take(stage, text_type(stage)) == b"ours"
