"""What `dragkit drop DIR` leaves in its folder, and when, however the disk and the source behave."""

import os
import signal
from itertools import groupby
from pathlib import Path

import pytest

from rig.waiting import wait_for
from test_command import ZONE, Command
from test_saving import drop, files


@pytest.fixture
def saved(x11):
    folder = x11.folder / "saved"
    folder.mkdir()
    return folder


def notes(stage, count):
    return [Path(stage.file(f"Notes/{number}.txt", f"note {number}")) for number in range(count)]


def watching_the_disk(stage, *settings):
    return f"export LD_PRELOAD={stage.preload('disk')['LD_PRELOAD']} {' '.join(settings)};"


@pytest.mark.parametrize("count", [1, 200])
def test_a_file_is_flushed_before_it_is_named_and_again_after(x11, saved, count):
    command = drop(x11, files(x11, *notes(x11, count)), saved, before=watching_the_disk(x11))
    command.result()
    steps = [step for step, _ in groupby(command.window.lines("disk: "))]
    assert steps[:2] == ["disk: flushed", "disk: named"]
    assert steps[-1] == "disk: flushed"


@pytest.mark.parametrize("count", [1, 200])
@pytest.mark.parametrize("is_folder", [False, True])
def test_nothing_appears_that_the_disk_did_not_take(x11, saved, count, is_folder):
    paths = notes(x11, count)
    source = files(x11, *([paths[0].parent] if is_folder else paths))
    command = drop(x11, source, saved, before=watching_the_disk(x11, "DISK_FAILS=always"))
    assert command.result(status=1) == b""
    assert os.listdir(saved) == []
    assert "Input/output error" in command.window.lines("dragkit: ")[0]


def test_a_failure_that_the_disk_reports_once_is_held_against_later_groups_too(x11, saved):
    before = "ulimit -n 256;" + watching_the_disk(x11, "DISK_FAILS=writing")
    assert drop(x11, files(x11, *notes(x11, 300)), saved, before=before).result(status=1) == b""
    assert os.listdir(saved) == []


def test_a_folder_that_can_be_listed_only_in_part_is_not_saved(x11, saved):
    source = files(x11, notes(x11, 10)[0].parent)
    command = drop(x11, source, saved, before=watching_the_disk(x11, "DISK_FAILS=listing"))
    assert command.result(status=1) == b""
    assert os.listdir(saved) == []


def test_more_files_than_may_be_open_are_saved_and_printed_in_order(x11, saved):
    paths = notes(x11, 600)
    printed = drop(x11, files(x11, *paths), saved, before="ulimit -n 64;").result()
    assert printed.decode().splitlines() == [str(saved / path.name) for path in paths]
    assert [(saved / path.name).read_text() for path in paths] == [path.read_text() for path in paths]


def test_a_missing_file_among_many_spoils_no_other(x11, saved):
    paths = notes(x11, 100)
    paths[50].unlink()
    command = drop(x11, files(x11, *paths), saved)
    assert len(command.result(status=1).splitlines()) == 99
    assert len(command.window.lines("dragkit: ")) == 1


def test_a_saved_file_is_printed_while_a_later_one_is_awaited_and_outlasts_an_interrupt(x11, saved):
    slow = {"type": "public.png", "data": x11.image(), "gate": str(x11.folder / "gate")}
    command = drop(x11, x11.probe({"file": x11.file("quick.txt")}, slow), saved)
    wait_for("the first path", lambda: command.output.read_text() == f"{saved}/quick.txt\n")
    command.window.process.send_signal(signal.SIGINT)
    command.result(status=130)
    assert os.listdir(saved) == ["quick.txt"]


def test_output_that_cannot_be_written_leaves_no_hidden_copy(x11, saved):
    folders = [Path(x11.file(f"Album {number}/cover.jpg")).parent for number in range(300)]
    command = Command(x11, "drop", saved, output="/dev/full")
    x11.desk.drag(files(x11, *folders), x11.TOP, command.window, ZONE)
    assert command.window.exit_status() == 1
    assert [name for name in os.listdir(saved) if name.startswith(".")] == []
