"""`dragkit shelf`."""

import fcntl
import os
import signal
import socket
import stat
from pathlib import Path
from urllib.parse import unquote, urlparse

from kinds import LINK, TEXT
from rig.desk import built
from rig.waiting import wait_for

GREEN = (0, 255, 0)
BELOW_THE_ROWS = (150, 275)


def row(number):
    return 150, 32 + 64 * number


def open_shelf(stage, *arguments):
    return stage.desk.open([built("dragkit"), "shelf", *arguments], "dragkit shelf", (500, 300))


def drag_all(stage, shelf, peer, count=1):
    """Returns the paths and links that the top row gives."""
    stage.desk.drag(shelf, row(0), peer, stage.TOP)
    uris = peer.expect("taken", count)["uris"]
    return [unquote(urlparse(uri).path) if uri.startswith("file:") else uri for uri in uris]


def expect_picture(stage, shelf, number):
    stage.desk.expect_colour(shelf.at(34, row(number)[1]), GREEN)


def test_it_keeps_files_pictures_and_text_that_are_dropped(stage):
    original = stage.file("report.txt")
    files = stage.gtk3(stock={"uris": [Path(original).as_uri()]}, take="uris")
    picture = stage.gtk3(offer={"image/png": stage.image()}, corner=(930, 10))
    shelf = open_shelf(stage)
    stage.desk.drag(files, stage.TOP, shelf, BELOW_THE_ROWS)
    files.expect("ended")
    stage.desk.drag(picture, stage.TOP, shelf, BELOW_THE_ROWS)
    expect_picture(stage, shelf, 2)
    picture.stop()
    kept, made = drag_all(stage, shelf, files)
    assert kept == original
    assert Path(made).read_bytes() == (stage.folder / "green.png").read_bytes()


def test_pasted_text_is_dragged_on_as_text(x11):
    peer, shelf = x11.gtk3(take="text"), open_shelf(x11, x11.image())
    x11.desk.start(["xclip", "-quiet", "-selection", "clipboard", x11.file("words", TEXT)]).expect_line("Waiting")
    x11.desk.focus(shelf.at(*BELOW_THE_ROWS))
    x11.desk.type_key("Control_L+v")
    expect_picture(x11, shelf, 1)
    x11.desk.drag(shelf, row(2), peer, x11.TOP)
    assert peer.expect("taken")["text"] == TEXT


def test_text_among_files_arrives_as_a_file(x11):
    peer, shelf = x11.gtk3(take="uris"), open_shelf(x11, x11.file("a"))
    x11.desk.run("sh", "-c", f"echo hello | {built('dragkit')} shelf -")
    assert [Path(path).read_text() for path in drag_all(x11, shelf, peer)] == ["contents", "hello\n"]


def test_adding_keeps_the_selection(x11):
    paths = [x11.file("a"), x11.file("b")]
    peer, shelf = x11.gtk3(take="uris"), open_shelf(x11, *paths)
    x11.desk.focus(shelf.at(*row(1)))
    x11.desk.click(shelf.at(*row(2)), holding="Shift_L")
    x11.desk.run(built("dragkit"), "shelf", x11.image())
    expect_picture(x11, shelf, 3)
    x11.desk.drag(shelf, row(1), peer, x11.TOP)
    assert peer.expect("taken")["uris"] == [Path(path).as_uri() for path in paths]


def test_another_command_adds_to_the_open_shelf_and_ends(stage):
    first, second = stage.file("first"), stage.image()
    peer, shelf = stage.gtk3(take="uris"), open_shelf(stage, first)
    stage.desk.run("sh", "-c", f"cd {stage.folder} && {built('dragkit')} shelf green.png '{LINK}'")
    assert drag_all(stage, shelf, peer) == [first, second, LINK]


def test_rows_are_reordered_and_removed_and_their_files_stay(x11):
    paths = [x11.image("a.png"), *map(x11.file, "bcd")]
    peer, shelf = x11.gtk3(take="uris"), open_shelf(x11, *paths)
    x11.desk.drag(shelf, row(1), shelf, row(3))
    expect_picture(x11, shelf, 3)
    x11.desk.click(shelf.at(314, row(1)[1]))
    expect_picture(x11, shelf, 2)
    x11.desk.focus(shelf.at(*row(1)))
    x11.desk.type_key("Delete")
    assert drag_all(x11, shelf, peer) == [paths[0], paths[3]]
    assert all(map(os.path.exists, paths))


def test_a_row_can_go_once_it_has_been_dragged_out(x11):
    paths = [x11.file("a"), x11.image("b.png"), x11.file("c")]
    peer, shelf = x11.gtk3(take="uris"), open_shelf(x11, "--remove-dragged", *paths)
    x11.desk.drag(shelf, row(3), shelf, row(2))
    expect_picture(x11, shelf, 3)
    x11.desk.drag(shelf, row(1), peer, x11.TOP)
    expect_picture(x11, shelf, 2)
    assert drag_all(x11, shelf, peer, count=2) == [paths[2], paths[1]]


def test_a_shelf_that_was_killed_does_not_stop_the_next(x11):
    dead = open_shelf(x11)
    dead.process.send_signal(signal.SIGKILL)
    dead.process.wait()
    x11.desk.programs.remove(dead)
    shelf = open_shelf(x11)
    x11.desk.run(built("dragkit"), "shelf", x11.image())
    expect_picture(x11, shelf, 0)


def test_the_socket_is_private_and_a_message_that_is_cut_short_adds_nothing(x11):
    shelf, folder = open_shelf(x11), x11.desk.folder / "dragkit"
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    with socket.socket(socket.AF_UNIX) as line:
        line.connect(str(next(path for path in folder.iterdir() if path.is_socket())))
        line.sendall(b"f/etc/passwd\0f/etc")
        line.shutdown(socket.SHUT_WR)
        assert line.recv(1) == b""
    x11.desk.run(built("dragkit"), "shelf", x11.image())
    expect_picture(x11, shelf, 0)


def socket_path(x11):
    return x11.desk.folder / f"dragkit/shelf-{x11.desk.env['DISPLAY']}"


def test_the_shelf_answers_a_message_while_another_command_is_silent(x11):
    shelf = open_shelf(x11)
    with socket.socket(socket.AF_UNIX) as silent, socket.socket(socket.AF_UNIX) as line:
        silent.connect(str(socket_path(x11)))
        line.settimeout(20)
        line.connect(str(socket_path(x11)))
        line.sendall(b"f" + os.fsencode(x11.image()) + b"\0t" + b"long " * 100_000 + b"\0.")
        line.shutdown(socket.SHUT_WR)
        assert line.makefile("rb").read() == b"+"
    expect_picture(x11, shelf, 1)


def test_a_command_tries_again_until_a_shelf_has_answered(x11):
    path, file = socket_path(x11), x11.file("a")
    path.parent.mkdir(exist_ok=True)
    with open(f"{path}.lock", "w") as lock, socket.socket(socket.AF_UNIX) as listener:
        fcntl.flock(lock, fcntl.LOCK_EX)
        listener.settimeout(20)
        listener.bind(str(path))
        listener.listen()
        command = x11.desk.start([built("dragkit"), "shelf", file])
        for answer in (b"", b"+"):
            with listener.accept()[0] as line:
                assert line.makefile("rb").read() == b"f" + os.fsencode(file) + b"\0."
                line.sendall(answer)
        assert command.exit_status() == 0


def test_commands_that_start_together_fill_one_shelf(x11):
    paths = [x11.file(name) for name in "abcdef"]
    peer = x11.gtk3(take="uris")
    # The shell says so each time that one of them ends.
    script = 'for path; do ("$0" shelf "$path" && echo delivered) & done; wait'
    shelf = x11.desk.open(["sh", "-c", script, built("dragkit"), *paths], "dragkit shelf", (500, 300))
    wait_for("all but one command to end", lambda: len(shelf.lines("delivered")) == len(paths) - 1)
    assert sorted(drag_all(x11, shelf, peer)) == paths


def test_a_runtime_folder_too_long_for_a_socket_is_refused(x11):
    folder = x11.folder / ("long" * 30)
    folder.mkdir()
    command = x11.desk.start([built("dragkit"), "shelf"], XDG_RUNTIME_DIR=str(folder))
    assert command.exit_status() != 0
    assert command.lines("too long for a socket")
