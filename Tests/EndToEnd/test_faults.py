"""Faults that are known from other Linux programs and need a real desktop. The unit tests have the rest."""

import os
import resource
from pathlib import Path

import pytest


def gated(stage, **fields):
    return {"type": "public.utf8-plain-text", "data": stage.file("slow"), "gate": str(stage.folder / "gate")} | fields


def check_the_next_drag_works(stage, target):
    stage.drag(stage.gtk3(stock={"text": "next"}), target)
    target.expect_line('"next"')


@pytest.mark.parametrize("toolkit", ["gtk3", "gtk4", "qt"])
def test_a_drag_that_offers_only_move_is_delivered_and_its_source_deletes_nothing(stage, toolkit):
    source, target = stage.toolkit(toolkit, stock={"text": "ebb"}, actions="move"), stage.probe()
    stage.drag(source, target)
    assert target.expect("loaded")["text"] == "ebb"
    # On Wayland, Qt takes the action that was accepted for the outcome, before the target has said anything.
    is_told_nothing = toolkit == "qt" and "WAYLAND_DISPLAY" in stage.desk.env
    assert bool(source.expect("ended").get("delete")) == is_told_nothing
    assert not source.events("delete")
    check_the_next_drag_works(stage, target)


def test_a_target_that_reports_a_move_is_a_copy(x11):
    path = Path(x11.file("a.txt"))
    source, target = x11.probe({"file": str(path)}), x11.gtk3(take="uris", finish="move")
    x11.drag(source, target)
    assert source.expect("didEnd")["operation"] == "copy" and path.exists()


@pytest.mark.parametrize("actions", ["move", "link"])
def test_a_target_that_wants_only_move_or_link_is_a_clean_cancel(stage, actions):
    source, target = stage.probe({"text": "a"}), stage.gtk3(take="text", actions=actions)
    stage.drag(source, target)
    assert source.expect("didEnd")["operation"] == "cancel"


def test_a_target_that_reports_a_failure_is_a_cancel(x11):
    source, target = x11.probe({"text": "a"}), x11.gtk3(take="text", finish="failed")
    x11.drag(source, target)
    assert source.expect("didEnd")["operation"] == "cancel"


def test_a_source_that_never_answers_times_out_and_the_next_drag_works(stage):
    source, target = stage.gtk3(stock={"text": "a"}, silent=True), stage.probe(silence=2)
    stage.drag(source, target)
    assert "sent nothing for 2 s" in target.expect("failed")["message"]
    assert target.expect("failed")["failure"] == "timedOut"
    check_the_next_drag_works(stage, target)
    assert len(target.events("failed")) == 1


def test_a_source_that_dies_before_it_answers_fails_the_load(x11):
    source, target = x11.gtk3(stock={"text": "a"}, silent=True), x11.probe()
    x11.drag(source, target)
    source.expect("asked")
    source.kill()
    assert "has quit" in target.expect("failed")["message"]
    assert target.expect("failed")["failure"] == "sourceGone"
    check_the_next_drag_works(x11, target)


def test_a_request_while_hovering_is_no_drop(stage):
    source, target = stage.probe({"text": "a"}), stage.gtk3(take="text", peek=True)
    stage.hover(source, target)
    target.expect("peeked")
    stage.desk.glide((700, 650))
    stage.desk.button(is_down=False)
    assert source.expect("didEnd")["operation"] == "cancel"
    stage.drag(source, source)
    source.expect("didTransfer")
    assert [event["operation"] for event in source.events("didEnd")] == ["cancel", "copy"]


def test_a_slow_provider_is_cancelled_with_its_drag(x11):
    source, target = x11.probe(gated(x11)), x11.gtk3(take="text", peek=True)
    x11.hover(source, target)
    source.expect("producing")
    x11.desk.type_key("Escape")
    source.expect("producerCancelled")


def test_escape_after_the_drop_changes_nothing(x11):
    source, target = x11.probe(gated(x11)), x11.gtk3(take="text")
    x11.drag(source, target)
    source.expect("producing")
    x11.desk.click(source.at(*x11.BOTTOM))
    x11.desk.type_key("Escape")
    x11.desk.wait_until_still()
    x11.file("gate")
    assert source.expect("didEnd")["operation"] == "copy"


def test_a_drop_is_one_drop_with_no_exit_before_it(stage):
    source, target = stage.gtk3(stock={"text": "a"}), stage.probe()
    stage.drag(source, target)
    target.expect("sessionEnd")
    assert [len(target.events(name)) for name in ("enter", "exit", "drop")] == [1, 0, 1]


@pytest.mark.parametrize("dies", [True, False])
def test_a_target_that_dies_or_never_finishes_ends_the_drag_once_and_the_next_works(stage, dies):
    source, target = stage.probe({"text": "a"}, silence=600 if dies else 1), stage.gtk3(take="text", finish="never")
    stage.drag(source, target)
    target.expect("drop")
    if dies:
        target.kill()
    source.expect("didEnd")
    stage.drag(source, source)
    source.expect("didTransfer")
    assert [event["operation"] for event in source.events("didEnd")] == ["cancel", "copy"]


def test_data_over_the_limit_fails_but_streams_to_a_file(stage):
    data = os.urandom(3_000_000)
    source = stage.gtk3(offer={"application/pdf": stage.file("large", data)})
    limited = [stage.probe(load=f"{form}:com.adobe.pdf", bytesInMemory=1_000_000) for form in ("data", "file")]
    stage.drag(source, limited[0])
    assert "bytesInMemory" in limited[0].expect("failed")["message"]
    source.expect("ended")
    stage.drag(source, limited[1])
    assert Path(limited[1].expect("loaded")["path"]).read_bytes() == data


def fill_the_disk(program):
    """Makes every write past the first 200 kB of a file fail, as a full disk would."""
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (200_000, 200_000))


def test_a_full_disk_fails_a_file_load_and_leaves_no_part_of_it(x11):
    source = x11.gtk3(offer={"application/pdf": x11.file("large", os.urandom(900_000))})
    target = x11.probe(load="file:public.data")
    fill_the_disk(target)
    x11.drag(source, target)
    assert "could not write" in target.expect("failed")["message"]
    assert not list(x11.desk.folder.glob(".cache/dragkit/*/*/*"))
    source.expect("ended")
    x11.drag(x11.gtk3(stock={"text": "next"}), target)
    target.expect("loaded")


def test_a_full_disk_offers_no_partial_file(x11):
    source = x11.probe({"type": "com.adobe.pdf", "data": x11.file("large", os.urandom(900_000))})
    fill_the_disk(source)
    x11.drag(source, x11.gtk3(take="uris"))
    assert source.expect("didEnd")["operation"] == "cancel"
    source.expect_line("could not write")
    assert not list(x11.desk.folder.glob(".cache/dragkit/*/*/*"))


def test_closing_the_destination_cancels_its_loads(x11):
    source, target = x11.probe(gated(x11)), x11.probe()
    x11.drag(source, target)
    source.expect("producing")
    x11.desk.run("wmctrl", "-c", "Window2")
    source.expect("producerCancelled")
    assert target.exit_status() == 0


def test_the_debug_log_has_offers_choices_and_loads_and_never_the_data(stage):
    source, target = stage.probe({"text": "s3cret", "name": "pr1vate"}), stage.probe()
    stage.drag(source, target)
    target.expect("loaded")
    log = "\n".join(source.lines("DragKit: [") + target.lines("DragKit: ["))
    assert all(word in log for word in ("offering", "offered", "chose", "loading", "loaded"))
    assert "s3cret" not in log and "pr1vate" not in log


def test_under_mutter_escape_cancels_and_the_next_drag_works(mutter):
    probe = mutter.probe({"text": "a"})
    mutter.hover(probe, probe)
    mutter.desk.type_key("Escape")
    assert probe.expect("didEnd")["operation"] == "cancel"
    mutter.desk.button(is_down=False)
    mutter.drag(probe, probe)
    probe.expect("loaded")
    assert len(probe.events("drop")) == 1


def test_under_mutter_a_drag_that_offers_only_move_is_delivered_and_the_app_lives(mutter):
    probe = mutter.probe({"text": "next"})
    source = mutter.gtk3(stock={"text": "ebb"}, actions="move", color=[1, 1, 0])
    mutter.desk.find_colour((255, 255, 0))
    mutter.desk.wait_until_still()
    source.origin = mutter.desk.find_colour((255, 255, 0))
    mutter.drag(source, probe)
    assert probe.expect("loaded")["text"] == "ebb"
    source.expect("ended")
    assert not source.events("delete")
    mutter.drag(probe, probe)
    assert probe.expect("loaded", 2)["text"] == "next"
