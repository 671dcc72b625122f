"""What the modifier keys make of a file that is dragged to another program."""

from pathlib import Path

import pytest

from rig.desk import built

SHIFT, BOTH = ["Shift_L"], ["Control_L", "Shift_L"]


def open_source(stage, *options):
    file = stage.file("plum.txt")
    return stage.desk.open([built("Host"), "file", *options], "Host", (930, 60), FILE=file), Path(file)


def drop_holding(keys, stage, source, target):
    stage.desk.lift(source, (200, 200))
    for key in keys:
        stage.desk.key(key, is_down=True)
    stage.desk.hover(target, stage.BOTTOM)
    stage.desk.button(is_down=False)
    taken = target.expect("taken")
    for key in keys:
        stage.desk.key(key, is_down=False)
    return taken


@pytest.mark.parametrize("keys", [SHIFT, BOTH], ids=["shift", "both"])
def test_no_key_makes_a_copy_vanish(stage, keys):
    source, file = open_source(stage, "plain")
    assert drop_holding(keys, stage, source, stage.gtk3(take="uris"))["uris"] == [file.as_uri()]
    assert source.expect_line("ended") == "ended: copy"


@pytest.mark.parametrize("is_taken_away", [True, False])
def test_a_move_that_the_app_allows_counts_when_the_file_has_gone(stage, is_taken_away):
    source, file = open_source(stage)
    drop_holding(SHIFT, stage, source, stage.gtk3(take="uris", actions="move", moves=is_taken_away))
    assert source.expect_line("ended") == ("ended: move" if is_taken_away else "ended: copy")
    assert file.exists() != is_taken_away


def test_both_keys_ask_for_a_link(x11):
    source, _ = open_source(x11)
    drop_holding(BOTH, x11, source, x11.gtk3(take="uris", actions="link"))
    assert source.expect_line("ended") == "ended: alias"


def test_a_file_that_other_programs_may_only_move_is_still_copied_within_the_app(stage):
    host = stage.desk.open([built("Host"), "move-only"], "Host", (930, 60), FILE=stage.file("plum.txt"))
    stage.desk.drag(host, (200, 60), host, (200, 340))
    assert host.expect_line("ended") == "ended: copy"


def test_ctrl_keeps_a_target_from_choosing_a_move_where_the_compositor_leaves_that_to_it(sway):
    source, file = open_source(sway)
    target = sway.gtk3(take="uris", actions="move", moves=True)
    sway.desk.focus(source.at(200, 200))
    sway.desk.key("Control_L", is_down=True)
    sway.desk.drag(source, (200, 200), target, sway.BOTTOM)
    assert source.expect_line("ended") == "ended: cancel"
    assert file.exists()
