"""The command lines that file managers have for dragon and ripdrag, with `dragkit` linked under those names."""

import os
import subprocess
from pathlib import Path

import pytest

from kinds import LINK
from rig.desk import ROOT, built
from rig.waiting import wait_for

# A row of the usual height is 64 pixels, and the first drags everything if there are several.
TOP, FIRST, SECOND = (60, 32), (60, 96), (60, 160)
NAMES = {"a": "a b.txt", "b": "drop", "c": "-c.png"}


class Shell:
    """Runs command lines in a folder with three files."""

    def __init__(self, stage):
        self.stage = stage
        self.paths = {key: Path(stage.file(name)) for key, name in NAMES.items()}
        self.output = stage.desk.folder / "output"
        self.bin = stage.desk.folder / "bin"
        self.bin.mkdir()
        for name in ("dragkit", "dragon", "ripdrag"):
            (self.bin / name).symlink_to(built("dragkit"))

    def open(self, line, title="dragkit drag"):
        script = f"cd {self.stage.folder}; PATH={self.bin}:$PATH; exec > {self.output}; {line}"
        return self.stage.desk.open(["bash", "-c", script], title, (500, 100))

    def uris(self, keys):
        return [self.paths[key].as_uri() for key in keys]


@pytest.mark.parametrize(
    ("line", "row", "keys", "exits"),
    [
        pytest.param("dragon -x -i -T 'a b.txt'", TOP, "a", True, id="yazi"),
        pytest.param("ripdrag 'a b.txt' drop -xna --icon-size 64", (60, 120), "a", True, id="yazi with ripdrag"),
        pytest.param("ripdrag -x -i -A 'a b.txt' drop", TOP, "ab", True, id="yazi with a count"),
        pytest.param("dragon -a -x drop 'a b.txt' --and-exit", SECOND, "ba", True, id="ranger"),
        pytest.param("dragon --and-exit --all -- -c.png drop", FIRST, "cb", True, id="lf"),
        pytest.param("printf '%s\\n' ./-c.png drop | dragkit -a -x -I", FIRST, "cb", True, id="lf by a pipe"),
        pytest.param("exec dragon '' 'a b.txt' drop", SECOND, "b", False, id="nnn"),
        pytest.param('exec dragkit "file://$PWD/a%20b.txt" drop', TOP, "ab", False, id="vifm"),
    ],
)
def test_a_recipe_drags_its_files(stage, line, row, keys, exits):
    shell, peer = Shell(stage), stage.gtk3(take="uris")
    window = shell.open(line)
    stage.desk.drag(window, row, peer, stage.TOP)
    assert peer.expect("taken")["uris"] == shell.uris(keys)
    if exits:
        assert window.exit_status() == 0


@pytest.mark.parametrize(
    ("line", "prints_uri"),
    [("dragon --print-path --target", False), ("ripdrag --target", False), ("dragon -t", True)],
)
def test_a_recipe_prints_what_is_dropped(stage, line, prints_uri):
    shell = Shell(stage)
    peer = stage.gtk3(stock={"uris": [*shell.uris("a"), LINK]})
    stage.desk.drag(peer, stage.TOP, shell.open(f"exec {line}", "dragkit drop"), (160, 40))
    file = shell.uris("a")[0] if prints_uri else shell.paths["a"]
    wait_for("two lines", lambda: shell.output.read_text() == f"{file}\n{LINK}\n")


def test_a_target_that_keeps_prints_a_drop_and_lets_it_be_dragged_on(x11):
    shell = Shell(x11)
    peer = x11.gtk3(stock={"uris": shell.uris("a")}, take="uris")
    window = shell.open("exec dragon -tkp")
    x11.desk.drag(peer, x11.TOP, window, FIRST)
    wait_for("the path", lambda: shell.output.read_text() == f"{shell.paths['a']}\n")
    peer.expect("ended")
    x11.desk.drag(window, TOP, peer, x11.TOP)
    assert peer.expect("taken")["uris"] == shell.uris("a")


def test_a_row_let_go_over_its_own_window_has_gone_nowhere(x11):
    shell, peer = Shell(x11), x11.gtk3(take="uris")
    window = shell.open("exec dragon -x 'a b.txt' drop")
    x11.desk.drag(window, FIRST, window, SECOND)
    # A user sees the row fly home before taking hold of it again.
    x11.desk.wait_until_still()
    x11.desk.drag(window, FIRST, peer, x11.TOP)
    assert peer.expect("taken")["uris"] == shell.uris("a")
    assert window.exit_status() == 0


def test_a_link_is_dragged_as_a_link(x11):
    peer = x11.gtk3(take="uris")
    x11.desk.drag(Shell(x11).open(f"exec dragon '{LINK}'"), TOP, peer, x11.TOP)
    assert peer.expect("taken")["uris"] == [LINK]


def test_paths_are_shown_as_they_come_and_may_end_with_nul(x11):
    shell, peer = Shell(x11), x11.gtk3(take="uris")
    odd, green, pipe = Path(x11.file("two\nlines")), Path(x11.image()), x11.folder / "pipe"
    os.mkfifo(pipe)
    with open(os.open(pipe, os.O_RDWR), "wb", buffering=0) as feed:
        window = shell.open("exec dragkit -I < pipe")
        feed.write(b"two\nlines\0gre")
        feed.write(b"en.png\0")
        x11.desk.expect_colour(window.at(34, SECOND[1]), (0, 255, 0))
        x11.desk.drag(window, TOP, peer, x11.TOP)
    assert peer.expect("taken")["uris"] == [odd.as_uri(), green.as_uri()]


def test_a_file_that_vanishes_is_marked_and_left_out(x11):
    shell, peer = Shell(x11), x11.gtk3(take="uris")
    green = Path(x11.image())
    window = shell.open("exec dragkit green.png drop")
    x11.desk.expect_colour(window.at(12, FIRST[1]), (0, 255, 0))
    green.unlink()
    x11.desk.expect_colour(window.at(11, FIRST[1]), (255, 255, 255))
    x11.desk.drag(window, TOP, peer, x11.TOP)
    assert peer.expect("taken")["uris"] == shell.uris("b")
    assert window.lines("dragkit: ") == ["dragkit: green.png is missing, and was left out"]


def test_a_bad_file_late_in_a_long_list_still_ends_the_command(x11):
    command = x11.desk.start([built("dragkit"), *[x11.file("a")] * 500, "/no/such"])
    assert command.exit_status() == 3
    assert "/no/such" in command.lines("dragkit: ")[0]


def test_an_input_that_names_no_files_ends_the_command(x11):
    command = x11.desk.start(["sh", "-c", f"exec {built('dragkit')} -I < /dev/null"])
    assert command.exit_status() == 3


def test_files_are_still_dragged_when_the_starting_folder_has_gone(x11):
    shell, peer = Shell(x11), x11.gtk3(take="uris")
    paths = " ".join([str(shell.paths["b"])] * 20)
    window = shell.open(f"mkdir here; cd here; exec dragkit {paths}")
    (x11.folder / "here").rmdir()
    x11.desk.drag(window, TOP, peer, x11.TOP)
    assert peer.expect("taken")["uris"] == shell.uris("b" * 20)


def test_a_list_that_loses_each_dragged_file_closes_when_it_is_empty(x11):
    shell, peer = Shell(x11), x11.gtk3(take="uris")
    window = shell.open("exec dragkit --remove-dragged 'a b.txt' drop")
    x11.desk.drag(window, TOP, peer, x11.TOP)
    assert window.exit_status() == 0
    assert all(path.exists() for path in shell.paths.values())


def test_on_top_is_asked_of_an_x11_window_manager(x11):
    Shell(x11).open("exec dragon -T drop")
    window = x11.desk.window("dragkit drag")
    wait_for("the state", lambda: b"_NET_WM_STATE_ABOVE" in x11.desk.run("xprop", "-id", window, "_NET_WM_STATE"))


@pytest.mark.parametrize("keys", ["q", "Control_L+w", "Control_L+q"])
def test_a_key_closes_the_window(x11, keys):
    window = Shell(x11).open("exec dragon drop")
    x11.desk.focus(window.at(*TOP))
    x11.desk.type_key(keys)
    assert window.exit_status() == 0


def test_a_double_click_opens_a_file(x11):
    shell, home = Shell(x11), x11.desk.folder
    applications = home / ".local/share/applications"
    applications.mkdir(parents=True)
    (applications / "opener.desktop").write_text(f"[Desktop Entry]\nType=Application\nName=O\nExec=cp %f {home}/opened")
    (home / ".config/mimeapps.list").write_text("[Default Applications]\ntext/plain=opener.desktop")
    x11.set_gtk("gtk-double-click-time=5000")
    window = shell.open("exec dragon 'a b.txt'")
    for _ in range(2):
        x11.desk.click(window.at(*TOP))
    wait_for("the file to be opened", (home / "opened").exists)


def test_each_shell_completes_subcommands_and_options(tmp_path):
    folder = ROOT / "Packaging/completions"

    def output(*command):
        return subprocess.check_output(command, text=True, cwd=tmp_path, env={"HOME": tmp_path, "PATH": os.defpath})

    bash = f'. {folder}/dragkit.bash; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _dragkit dragkit "${{!#}}"'
    bash += '; echo "${COMPREPLY[@]}"'
    assert output("bash", "-c", bash, "-", "dragkit", "sh") == "shelf\n"
    assert output("bash", "-c", bash, "-", "dragkit", "inspect", "--j") == "--json\n"
    assert output("fish", "-c", f"source {folder}/dragkit.fish; complete -C 'dragkit shelf --rem'").startswith(
        "--remove-dragged"
    )
    assert output("zsh", "-n", folder / "_dragkit") == ""
    assert output("desktop-file-validate", ROOT / "Packaging/dragkit.desktop") == ""
