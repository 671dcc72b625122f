"""What the command's rows are called, and which files a list of paths gives them."""

import os
import subprocess
from pathlib import Path

import pytest

from rig.desk import built
from rig.waiting import wait_for
from screen_reader import Reader

TOP = (60, 32)


def row_names(stage, *arguments, program=None):
    reader = Reader(stage.desk)
    stage.desk.open([program or built("dragkit"), *arguments], "dragkit drag", (500, 100))
    reader.program.expect_line("reading")
    stage.desk.type_key("Tab")
    everything = reader.program.expect("focus")["all"]
    return [each["name"] for each in everything if each["role"] == "list item"][1:]


def dragged_from(stage, listing, *options):
    """Returns the URIs of the files that a list of paths gives."""
    peer = stage.gtk3(take="uris")
    line = f"cd {stage.folder}; exec {built('dragkit')} -I {' '.join(options)} < {stage.file('listing', listing)}"
    stage.desk.drag(stage.desk.open(["sh", "-c", line], "dragkit drag", (500, 100)), TOP, peer, stage.TOP)
    return peer.expect("taken")["uris"]


def made(stage, *names):
    return [Path(stage.file(name)).as_uri() for name in names]


def test_files_of_one_name_are_shown_with_the_folders_that_tell_them_apart(x11):
    names = ["docs/api/v1/index.md", "docs/guide/v1/index.md", "docs/index.md", "docs/api/only.md"]
    shown = ["index.md, in api/v1", "index.md, in guide/v1", "index.md", "only.md"]
    assert row_names(x11, *map(x11.file, names)) == shown


def test_a_row_gains_its_folder_when_a_namesake_is_read_later(x11):
    reader, pipe = Reader(x11.desk), x11.folder / "pipe"
    os.mkfifo(pipe)

    def latest_names():
        everything = [each for focus in reader.program.events("focus")[-1:] for each in focus["all"]]
        return [each["name"] for each in everything if each["role"] == "list item"][1:]

    with open(os.open(pipe, os.O_RDWR), "wb", buffering=0) as feed:
        line = f"exec {built('dragkit')} -I < {pipe}"
        window = x11.desk.open(["sh", "-c", line], "dragkit drag", (500, 100))
        first = Path(x11.file("a/leaf.png", Path(x11.image()).read_bytes()))
        second = x11.file("b/leaf.png", first.read_bytes())
        for path, height in [(first, 32), (second, 160)]:
            feed.write(f"{path}\n".encode())
            x11.desk.expect_colour(window.at(34, height), (0, 255, 0))
        reader.program.expect_line("reading")
        x11.desk.type_key("Tab")
        wait_for("both folders", lambda: latest_names() == ["leaf.png, in a", "leaf.png, in b"])


@pytest.mark.parametrize(("options", "is_whole"), [("-F", True), ("-fF", True), ("-f", False), ("-Fb", False)])
def test_the_last_of_full_path_and_name_only_counts(x11, options, is_whole):
    paths = [x11.file("a/index.md"), x11.file("b/index.md")]
    whole = [f"{paths[0]}, in a", f"{paths[1]}, in b"]
    assert row_names(x11, options, *paths) == (whole if is_whole else ["index.md"] * 2)


def test_under_dragons_name_an_unknown_option_is_only_a_warning(x11):
    dragon, paths = x11.folder / "dragon", [x11.file("a"), x11.file("b")]
    dragon.symlink_to(built("dragkit"))
    assert row_names(x11, "--frob", "--full-path", *paths, program=dragon) == paths
    assert x11.desk.programs[-1].lines("dragkit: ") == ["dragkit: there is no option '--frob'"]


@pytest.mark.parametrize(
    "listing",
    [
        pytest.param("\ufeffa b\r\nü\r\n", id="Notepad"),
        pytest.param("\ufeffa b\n\ufeffü", id="two files joined"),
        pytest.param("\n\r\na b\n \t\n\nü\n\n", id="blank lines"),
        pytest.param("  a b \t\n\tü \r\n", id="blanks"),
        pytest.param("a b\rü\r", id="carriage returns"),
    ],
)
def test_a_list_of_paths_as_people_save_it_gives_the_same_files(x11, listing):
    files = made(x11, "a b", "ü")
    assert dragged_from(x11, listing) == files


def test_a_file_whose_name_has_blanks_or_marks_is_not_taken_for_another(x11):
    files = made(x11, "a ", " a", "\ufeffa", "a")
    assert dragged_from(x11, "a \r\n a\n\ufeffa\na\r\n") == files


def test_paths_that_end_with_nul_are_taken_byte_for_byte(x11):
    files = made(x11, " a\r", "a")
    assert dragged_from(x11, " a\r\0a\0", "-0") == files


def test_a_list_in_utf_16_is_refused_by_name(x11):
    listing = f"{x11.file('a')}\r\n".encode("utf-16")
    result = subprocess.run([built("dragkit"), "-I"], input=listing, env=x11.desk.env, capture_output=True, timeout=60)
    assert result.returncode == 3
    assert b"dragkit: the list of paths is UTF-16; save it as UTF-8" in result.stderr
