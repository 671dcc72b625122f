"""The `dragkit` command, against programs that use DragKit and programs that do not."""

import json
import os
import pty
import re
import shlex
import signal
import subprocess
from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest

from kinds import LINK, TEXT
from rig.desk import ROOT, built
from rig.waiting import wait_for

ZONE = (160, 40)
HOSTILE = "a\x1b]0;owned\x07\x9b2J\nb"


def row(number):
    return 170, 32 + 64 * number


class Command:
    """Runs the command with its standard output in a file, or on a terminal."""

    def __init__(self, stage, *arguments, before="", output=None):
        self.output = output or stage.desk.folder / f"output{len(stage.desk.programs)}"
        line = f"{before} exec {shlex.join(map(str, [built('dragkit'), *arguments]))} > {self.output}"
        self.window = stage.desk.open(["sh", "-c", line], f"dragkit {arguments[0]}", (500, 500))

    def result(self, status=0):
        assert self.window.exit_status() == status
        return Path(self.output).read_bytes()


def uris(*paths):
    return [Path(path).as_uri() for path in paths]


def run(*arguments, **env):
    return subprocess.run([built("dragkit"), *arguments], env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([], 2, "name a file, or say shelf, drop or inspect"),
        (["fling"], 2, "no command 'fling'"),
        (["drag"], 2, "needs a file"),
        (["drag", "--json", "/"], 2, "drag has no option '--json'"),
        (["drop", "-xq"], 2, "no option '-xq'"),
        (["--frob"], 2, "no option '--frob'"),
        (["drag", "-", "--name"], 2, "--name needs a name"),
        (["drag", "/", "--name=x"], 2, "add -"),
        (["drag", "-", "-"], 2, "only once"),
        (["drop", "a", "b"], 2, "one folder"),
        (["drag", "/no/such\x1b[2J"], 3, "/no/such\\u001b[2J: No such file"),
        (["drag", "--", "--missing"], 3, "--missing: No such file"),
        (["drag", "/dev/null"], 3, "not a regular file"),
        (["drag", "/proc/sys/vm/drop_caches"], 3, "Permission denied"),
        (["drag", ""], 3, "name is empty"),
        (["drop", "/no/such"], 3, "No such file"),
        (["drop", "/etc/passwd"], 3, "Not a directory"),
        (["drop", "/proc"], 3, "could not save in /proc"),
        (["drag", "/etc/passwd"], 4, "cannot open a display"),
        (["inspect"], 4, "cannot open a display"),
        (["/etc/passwd", "/no/such"], 3, "No such file"),
        (["-s", "big", "/etc/passwd"], 2, "--icon-size needs a number"),
        (["-0", "/etc/passwd"], 2, "--null needs --stdin or --target"),
        (["--all=yes", "/etc/passwd"], 2, "no option '--all=yes'"),
        (["-I", "-"], 2, "only once"),
        (["drop", "-a"], 2, "drop has no option '--all'"),
        (["drop", ""], 3, "name is empty"),
        (["shelf", "-t"], 2, "shelf has no option '--target'"),
        (["shelf", "/no/such"], 3, "No such file"),
    ],
)
def test_bad_input_gives_one_line_and_a_status(arguments, status, words):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert result.stderr.startswith("dragkit: ") and words in result.stderr and result.stderr.count("\n") == 1


def test_the_man_page_and_each_shell_s_completions_name_every_option_of_the_help():
    options = set(re.findall(r"--([a-z-]+)", run("drop", "--help").stdout))
    assert len(options) == 24
    for name in ("dragkit.1", "completions/dragkit.bash", "completions/_dragkit", "completions/dragkit.fish"):
        text = (ROOT / "Packaging" / name).read_text().replace("\\-", "-")
        assert options - set(re.findall(r"(?:--|-l )([a-z-]+)", text)) == set()


@pytest.mark.parametrize("option", ["--version", "-V"])
def test_the_version_is_printed(option):
    assert re.fullmatch(r"dragkit \d.*\n", run(option).stdout)


def test_files_are_dragged_singly_and_together(stage):
    paths = [stage.image("green.png"), stage.file("b c.txt"), str(Path(stage.file("folder/inner")).parent)]
    peer, command = (
        stage.gtk3(take="uris"),
        Command(stage, "drag", "green.png", "./b c.txt", "../files/folder/", before=f"cd {stage.folder};"),
    )
    stage.desk.expect_colour(command.window.at(34, row(1)[1]), (0, 255, 0))
    stage.desk.drag(command.window, row(2), peer, stage.TOP)
    assert peer.expect("taken")["uris"] == uris(paths[1])
    stage.desk.drag(command.window, row(0), peer, stage.TOP)
    assert peer.expect("taken", 2)["uris"] == uris(*paths)


def test_standard_input_is_dragged_as_text_or_as_a_file_that_outlasts_the_command(stage):
    words = stage.file("words", TEXT)
    peer, command = stage.gtk3(take="text"), Command(stage, "drag", "-x", "-", before=f"exec < {words};")
    stage.desk.drag(command.window, row(0), peer, stage.TOP)
    assert (peer.expect("taken")["text"], command.result()) == (TEXT, b"")
    peer.stop()

    peer, command = (
        stage.gtk3(take="uris"),
        Command(stage, "drag", "-x", "--name", "nötes.md", "-", before=f"exec < {words};"),
    )
    stage.desk.drag(command.window, row(0), peer, (20, 100))
    command.result()
    path = Path(unquote(urlparse(peer.expect("taken")["uris"][0]).path))
    assert (path.name, path.read_text()) == ("nötes.md", TEXT)


def test_the_command_and_a_gtk_app_trade_files(stage):
    path = stage.file("report.pdf")
    app, source = (
        stage.desk.open([built("Host"), "embedding"], "Host", (930, 60)),
        Command(stage, "drag", "--and-exit", path),
    )
    stage.desk.drag(source.window, row(0), app, (110, 180))
    app.expect_line("tray: report.pdf")
    source.result()
    target = Command(stage, "drop", "--and-exit")
    stage.desk.drag(app, (110, 180), target.window, ZONE)
    assert target.result() == f"{path}\n".encode()


def test_paths_links_and_text_are_printed_exactly(stage):
    odd = Path(os.fsdecode(bytes(stage.folder) + b"/caf\xe9\nnoir"))
    odd.touch()
    files, text = stage.gtk3(stock={"uris": [odd.as_uri(), LINK]}), stage.gtk3(stock={"text": HOSTILE})
    command = Command(stage, "drop", "-0")
    stage.desk.drag(files, stage.TOP, command.window, ZONE)
    files.expect("ended")
    stage.desk.drag(text, stage.TOP, command.window, ZONE)
    expected = b"\0".join([bytes(odd), LINK.encode(), HOSTILE.encode(), b""])
    wait_for("three records", lambda: command.output.read_bytes() == expected)


def test_dropped_text_sends_no_escape_sequence_to_a_terminal(x11):
    ours, theirs = pty.openpty()
    with open(ours, "rb", buffering=0) as terminal, open(theirs, "wb"):
        peer, command = x11.gtk3(stock={"text": HOSTILE}), Command(x11, "drop", "-x", output=os.ttyname(theirs))
        x11.desk.drag(peer, x11.TOP, command.window, ZONE)
        assert command.window.exit_status() == 0
        shown = b""
        while not shown.endswith(b"b\r\n"):
            shown += terminal.read(4096)
    assert shown == b"a\\u001b]0;owned\\u0007\\u009b2J\r\nb\r\n"


def test_saving_never_overwrites_and_one_failure_spoils_no_other_item(stage):
    taken, inner = stage.file("saved/a.txt", "older"), stage.file("Album/deep/inner.sh")
    os.chmod(inner, 0o755)
    items = [{"file": stage.file("a.txt", "newer")}, {"name": "Broken", "type": "public.png", "error": "gone"}]
    items += [
        {"file": str(stage.folder / "Album")},
        {"name": "../Leaf", "image": stage.image()},
        {"url": LINK},
        {"text": TEXT},
    ]
    source, saved = stage.probe(*items), Path(taken).parent
    command = Command(stage, "drop", "-x", saved, before="umask 022;")
    stage.desk.drag(source, stage.TOP, command.window, ZONE)
    names = ["a 2.txt", "Album", ".._Leaf.png", "example.invalid.url", "Untitled.txt"]
    assert command.result(status=1).decode().splitlines() == [str(saved / name) for name in names]
    assert sorted(os.listdir(saved)) == sorted([*names, "a.txt"])
    assert command.window.lines("dragkit: ") == ['dragkit: Could not load "Broken" as public.png: gone']
    assert [(saved / name).read_text() for name in ("a.txt", "a 2.txt", "Untitled.txt")] == ["older", "newer", TEXT]
    assert [(saved / name).stat().st_mode & 0o777 for name in ("Album/deep/inner.sh", "Untitled.txt")] == [0o755, 0o644]


def test_another_programs_image_is_saved_as_a_file(stage):
    image, saved = stage.image(), stage.folder / "saved"
    saved.mkdir()
    peer, command = stage.gtk3(offer={"image/png": image}), Command(stage, "drop", "-x", saved)
    stage.desk.drag(peer, stage.TOP, command.window, ZONE)
    assert command.result() == f"{saved}/Image.png\n".encode()
    assert (saved / "Image.png").read_bytes() == Path(image).read_bytes()
    peer.expect("ended")


@pytest.mark.parametrize("is_folder", [False, True])
def test_a_full_disk_leaves_no_partial_file(x11, is_folder):
    big, saved = Path(x11.file("Album/big.bin", b"x" * 3_000_000)), x11.folder / "saved"
    saved.mkdir()
    peer = x11.gtk3(stock={"uris": uris(big.parent if is_folder else big)})
    command = Command(x11, "drop", "-x", saved, before="trap '' XFSZ; ulimit -f 2000;")
    x11.desk.drag(peer, x11.TOP, command.window, ZONE)
    assert (command.result(status=1), os.listdir(saved)) == (b"", [])
    assert "File too large" in command.window.lines("dragkit: ")[0]


@pytest.mark.parametrize("way", ["button", "interrupt"])
def test_a_slow_item_shows_progress_and_can_be_given_up(x11, way):
    saved = x11.folder / "saved"
    saved.mkdir()
    source = x11.probe({"type": "public.png", "data": x11.image(), "gate": str(x11.folder / "gate")})
    command = Command(x11, "drop", "-x", saved)
    x11.desk.drag(source, x11.TOP, command.window, ZONE)
    x11.desk.expect_colour(command.window.at(100, 154), (0, 122, 255))
    if way == "button":
        x11.desk.click(command.window.at(160, 178))
    else:
        command.window.process.send_signal(signal.SIGINT)
    assert (command.result(status=1 if way == "button" else 130), os.listdir(saved)) == (b"", [])
    source.expect("producerCancelled")


def test_inspect_reports_types_items_and_sizes(stage):
    offer = {"image/png": stage.image(), "text/plain;charset=utf-8": stage.file("words", "hello")}
    peer, command = stage.gtk3(offer=offer), Command(stage, "inspect", "--json", "-x")
    stage.desk.drag(peer, stage.TOP, command.window, ZONE)
    report = json.loads(command.result())
    # On Wayland GTK 3 adds DELETE once its drag has begun, which a target may or may not be in time to see.
    assert (report["mimeTypes"][:2], report["usesDirectLine"]) == (list(offer), False)
    loads = [(each["identifier"], each["bytes"]) for each in report["items"][0]["types"] if each["milliseconds"] >= 0]
    assert loads == [("public.png", os.path.getsize(offer["image/png"])), ("public.utf8-plain-text", 5)]


def test_inspect_explains_failures_and_drags_that_make_no_items(x11):
    useless = x11.gtk3(offer={"application/x-qt-mine": x11.file("x")})
    source = x11.probe({"file": x11.file("a.txt")}, {"name": HOSTILE, "type": "public.png", "error": "gone"})
    command = Command(x11, "inspect", "-x")
    x11.desk.lift(useless, x11.TOP)
    x11.desk.move(command.window.at(*ZONE))
    x11.desk.jiggle_until("a report", lambda: b"application/x-qt-mine\nNo items" in command.output.read_bytes())
    x11.desk.button(is_down=False)
    useless.expect("ended")
    x11.desk.drag(source, x11.TOP, command.window, ZONE)
    text = command.result().decode()
    assert (
        all(part in text for part in ("Item 1: a.txt", "8 bytes in a file", "gone", "direct line"))
        and "\x1b" not in text
    )


def test_closing_the_window_fails_only_if_a_transfer_was_awaited(x11):
    for arguments, status in [(["drop"], 0), (["drop", "-x"], 1)]:
        command = Command(x11, *arguments)
        x11.desk.type_key("Escape")
        command.result(status)


def test_a_fresh_window_copies_at_once_and_a_paste_works_in_a_russian_layout(x11):
    path = x11.file("a.txt")
    source = Command(x11, "drag", path)
    x11.desk.type_key("Control_L+c")
    source.window.expect_line("offering 1")
    passer, target = x11.gtk3(offer={"image/png": x11.image()}), Command(x11, "inspect", "--json", "-x")
    x11.desk.lift(passer, x11.TOP)
    x11.desk.hover(target.window, ZONE)
    x11.desk.type_key("Escape")
    x11.desk.button(is_down=False)
    passer.expect("ended")
    x11.desk.run("setxkbmap", "-layout", "ru,us")
    x11.desk.focus(target.window.at(*ZONE))
    # The key that is V in the second layout.
    x11.desk.type_key("Control_L+55")
    report = json.loads(target.result())
    assert (report["mimeTypes"], report["items"][0]["name"]) == ([], "a.txt")


def test_and_exit_lets_a_slow_drop_finish_when_a_quick_one_overtakes_it(x11):
    saved = x11.folder / "saved"
    saved.mkdir()
    slow = x11.probe({"name": "Slow", "type": "public.png", "data": x11.image(), "gate": str(x11.folder / "gate")})
    quick, command = x11.gtk3(stock={"text": "quick"}), Command(x11, "drop", "-x", saved, before="trap '' HUP;")
    x11.desk.drag(slow, x11.TOP, command.window, ZONE)
    slow.expect("producing")
    x11.desk.drag(quick, x11.TOP, command.window, ZONE)
    wait_for("the quick drop", (saved / "Untitled.txt").exists)
    command.window.process.send_signal(signal.SIGHUP)
    x11.file("gate")
    assert command.result().decode().split() == [str(saved / "Untitled.txt"), str(saved / "Slow.png")]


@pytest.mark.parametrize("toolkit", ["gtk3", "gtk4", "qt"])
def test_the_terminal_shows_only_what_was_dropped_however_often_a_program_drags(x11, toolkit):
    path = x11.file("plum.txt")
    peer = x11.toolkit(toolkit, stock={"uris": uris(path)})
    command = x11.desk.open([built("dragkit"), "drop"], "dragkit drop", (500, 500))
    for count in (1, 2, 3):
        x11.desk.drag(peer, x11.TOP, command, ZONE)
        command.expect_line(path, count)
    assert [line for line in command.lines() if not line.startswith("DragKit: [")] == [path] * 3


@pytest.mark.parametrize(("options", "logs"), [([], False), (["-v"], True)])
def test_verbose_logs_each_offer(x11, options, logs):
    source = x11.desk.open([built("dragkit"), *options, x11.file("a")], "dragkit drag", (500, 500), DRAGKIT_DEBUG="0")
    x11.desk.type_key("Control_L+c")
    wait_for("the copy", lambda: b"file:" in x11.desk.attempt("xclip", "-se", "c", "-out", "-target", "text/uri-list"))
    assert bool(source.lines("offering 1")) == logs


@pytest.mark.parametrize("missing", ["at-spi-bus-launcher", "dbus-daemon"])
def test_nothing_is_said_of_a_bus_that_the_desktop_lacks(sway, missing):
    next(each for each in sway.desk.programs if each.name == missing).stop()
    command = sway.desk.open([built("dragkit"), sway.file("a")], "dragkit drag", (500, 500), DRAGKIT_DEBUG="0")
    assert command.lines() == []
