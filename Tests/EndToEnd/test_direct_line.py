"""Drags between two DragKit processes, and what happens when one of them misbehaves."""

import os
import re
import signal
import time
from pathlib import Path

import pytest

from rig.waiting import wait_for

TEXT, LINE = "public.utf8-plain-text", "application/x-dragkit-line"


def slow_item(stage, contents="slow"):
    return {"name": "Slow", "type": TEXT, "data": stage.file("slow.txt", contents), "gate": str(stage.folder / "gate")}


def test_two_hundred_items_arrive_in_order(stage):
    source, target = stage.probe(*[{"text": f"item {n}", "name": f"name {n}"} for n in range(200)]), stage.probe()
    stage.drag(source, target)
    target.expect("loaded", 200)
    assert sorted((event["index"], event["text"]) for event in target.events("loaded")) == [
        (n, f"item {n}") for n in range(200)
    ]
    assert target.expect("enter")["names"] == [f"name {n}" for n in range(200)]
    source.expect("didTransfer")


def test_only_what_is_asked_for_is_produced_and_secrets_stay(stage):
    picture = {"image": stage.image(), "type": "com.adobe.pdf", "data": stage.file("a.pdf"), "secret": "hush"}
    source, target = stage.probe(picture, {"secret": "hush"}), stage.probe(load="image")
    stage.drag(source, target)
    assert target.expect("loaded")["width"] == 600
    entered = target.expect("enter")
    assert entered["types"] == [["com.apple.uikit.image", "public.png", "public.jpeg", "com.adobe.pdf"]]
    assert entered["widths"] == [600] and not entered["isLocal"]
    source.expect("didTransfer")
    assert not source.events("producing")


def test_a_load_outlasts_the_drop_by_seconds_while_a_second_drag_completes(stage):
    source, target = stage.probe(drags=[[slow_item(stage)], [{"text": "quick"}]], silence=1), stage.probe(silence=1)
    stage.drag(source, target)
    assert target.expect("progress")["fraction"] == 0.5
    started = time.monotonic()
    stage.drag(source, target)
    assert target.expect("loaded")["text"] == "quick"
    source.expect("didEnd", 2)
    wait_for("every time limit to pass", lambda: time.monotonic() > started + 4)
    assert len(source.events("didTransfer")) == 1
    stage.file("gate")
    assert target.expect("loaded", 2)["text"] == "slow"
    source.expect("didTransfer", 2)


def test_the_sheets_cancel_button_reaches_the_source(stage):
    source, target = stage.probe(slow_item(stage)), stage.probe()
    stage.drag(source, target)
    stage.desk.expect_colour(target.at(60, 364), (0, 122, 255))
    stage.desk.click(target.at(340, 352))
    assert target.expect("failed")["code"] == 3072
    source.expect("producerCancelled")
    source.expect("didTransfer")
    stage.desk.expect_colour(target.at(60, 364), (255, 255, 255))


def test_a_sources_error_is_that_items_error(stage):
    source, target = (
        stage.probe({"name": "Plan", "type": TEXT, "error": "you are offline"}, {"text": "fine"}),
        stage.probe(),
    )
    stage.drag(source, target)
    failure = target.expect("failed")
    assert (failure["index"], failure["code"], failure["causeCode"]) == (0, -1000, 42)
    assert failure["message"] == 'Could not load "Plan" as NSString: you are offline'
    assert target.expect("loaded")["text"] == "fine"


def test_a_forbidden_drop_is_forbidden_at_the_source(x11):
    source, target = x11.probe({"text": "a"}), x11.probe(proposal="forbidden")
    x11.hover(source, target)
    x11.desk.expect_colour(target.at(200 + 127, 300 - 62 - 10), (142, 142, 147), tolerance=12)
    x11.desk.button(is_down=False)
    assert source.expect("didEnd")["operation"] == "forbidden"


def test_killing_the_source_fails_each_load_and_the_next_drag_works(stage):
    source, target, other = (
        stage.probe(slow_item(stage), slow_item(stage)),
        stage.probe(),
        stage.probe({"text": "next"}),
    )
    stage.drag(source, target)
    source.expect("producing", 2)
    source.kill()
    assert "has quit" in target.expect("failed", 2)["message"]
    stage.drag(other, target)
    assert target.expect("loaded")["text"] == "next"


@pytest.mark.parametrize(("size", "channel"), [(10_000_000, "socket"), (30_000_000, "pipe")])
def test_a_source_killed_in_mid_stream_never_gives_short_data(stage, size, channel):
    item = slow_item(stage, os.urandom(size))
    source, target = stage.probe(item), stage.probe(load=f"data:{TEXT}")
    stage.drag(source, target)
    source.expect("producing")
    source.expect("didEnd")
    # With the reader stopped, the stream fills its channel and can go no further.
    target.process.send_signal(signal.SIGSTOP)
    before = set(source.descriptors())
    stage.file("gate")
    wait_for("the stream", lambda: any(channel in name for name in set(source.descriptors()) - before))
    source.kill()
    target.process.send_signal(signal.SIGCONT)
    assert re.search(f"of {size} bytes|has quit", target.expect("failed")["message"])
    assert not target.events("loaded")


def test_very_large_data_goes_through_pipes_which_are_then_closed(stage):
    contents = os.urandom(20_000_001)
    source = stage.probe({"type": TEXT, "data": stage.file("large", contents)})
    target = stage.probe(load=f"data:{TEXT}", env={"G_DBUS_DEBUG": "message"})

    def pipes():
        return {name for program in (source, target) for name in program.descriptors() if "pipe" in name}

    before = pipes()
    stage.drag(source, target)
    assert Path(target.expect("loaded")["path"]).read_bytes() == contents
    assert target.lines("member -> 'Pipes'")
    wait_for("the pipes to be closed", lambda: pipes() <= before)


def test_killing_the_source_in_mid_drag_ends_the_destinations_session(stage):
    source, target, other = stage.probe({"text": "a"}), stage.probe(), stage.probe({"text": "next"})
    stage.hover(source, target)
    source.kill()
    target.expect("sessionEnd")
    stage.desk.button(is_down=False)
    stage.drag(other, target)
    assert target.expect("loaded")["text"] == "next"


@pytest.mark.parametrize("has_dropped", [True, False])
def test_killing_the_destination_leaves_the_source_working(stage, has_dropped):
    source, target, other = stage.probe(drags=[[slow_item(stage)], [{"text": "next"}]]), stage.probe(), stage.probe()
    stage.hover(source, target)
    if has_dropped:
        stage.desk.button(is_down=False)
        source.expect("producing")
    target.kill()
    stage.desk.button(is_down=False)
    source.expect("didEnd")
    if has_dropped:
        source.expect("producerCancelled")
    stage.drag(source, other)
    assert other.expect("loaded")["text"] == "next"


def invitation_from(stage, source):
    peer = stage.gtk3(take=LINE, peek=True)
    stage.hover(source, peer)
    return peer.expect("peeked")["path"]


def test_another_toolkit_can_speak_the_line_and_gets_data_only_after_the_drop(stage):
    source = stage.probe({"name": "Note", "type": TEXT, "data": stage.file("a", "hi")})
    client = stage.line("load", invitation_from(stage, source))
    assert client.expect("opened")["items"] == [["Note", 0, 0, 0, [[TEXT, 0]]]]
    client.expect("asked")
    assert not source.events("producing")
    stage.desk.button(is_down=False)
    assert client.expect("Data")["body"] == [[[1, list(b"hi")]]]


def test_a_drag_that_is_never_dropped_gives_no_data(stage):
    source = stage.probe({"type": TEXT, "data": stage.file("a")})
    client = stage.line("load", invitation_from(stage, source))
    client.expect("asked")
    stage.desk.glide((700, 650))
    stage.desk.button(is_down=False)
    client.expect("closed")
    assert not client.events("Data") and not source.events("producing")


def test_a_wrong_token_is_refused(stage):
    source = stage.probe({"type": TEXT, "data": stage.file("a")})
    client = stage.line("load", invitation_from(stage, source), "0" * 32)
    assert "token is wrong" in client.expect("refused")["message"]
    client.expect("asked")
    stage.desk.button(is_down=False)
    client.expect("closed")
    assert not client.events("Data") and not source.events("producing")


@pytest.mark.parametrize("fault", ["malformed list", "newer version", "unreachable socket"])
def test_a_line_that_cannot_be_used_falls_back_to_the_standard_types(stage, fault):
    invitation = stage.file("invitation", f"{2 if fault == 'newer version' else 1}\ndragkit-{'0' * 32}\n{'0' * 32}\n")
    if fault == "malformed list":
        stage.line("serve", invitation).expect("serving")
    source = stage.gtk3(offer={"text/plain;charset=utf-8": stage.file("text", "plain"), LINE: invitation})
    target = stage.probe()
    stage.drag(source, target)
    assert target.expect("loaded")["text"] == "plain"
    assert {"malformed list": "malformed", "newer version": "version", "unreachable socket": "refused"}[
        fault
    ] in target.expect_line("chose the standard types")


def test_nothing_stays_behind(stage):
    large = {"type": "com.adobe.pdf", "data": stage.file("large", os.urandom(1_000_000))}
    source, target = stage.probe(large, {"file": stage.file("a.pdf")}), stage.probe(load="file:com.adobe.pdf")

    def leftovers():
        kept = [
            name
            for program in (source, target)
            for name in program.descriptors()
            if "socket" in name or "dragkit/" in name
        ]
        listening = [line for line in Path("/proc/net/unix").read_text().splitlines() if "@dragkit-" in line]
        ours = [line for line in listening if f"socket:[{line.split()[6]}]" in kept]
        return len(kept), ours, list(stage.desk.folder.glob(".cache/dragkit/*/*/*"))

    for program in (source, target):
        program.expect("timer")
    stage.desk.wait_until_still()
    before = leftovers()
    for count in (1, 2, 3):
        stage.drag(source, target)
        target.expect("loaded", count * 2)
        source.expect("didTransfer", count)
    wait_for("everything to be closed", lambda: leftovers() == before)


@pytest.mark.parametrize("has_line", [True, False])
def test_too_many_items_are_one_error_that_names_the_limit(x11, has_line):
    if has_line:
        source = x11.probe(*[{"text": letter} for letter in "abcd"])
    else:
        uris = "\r\n".join(Path(x11.file(f"{letter}.txt")).as_uri() for letter in "abcd")
        source = x11.gtk3(offer={"text/uri-list": x11.file("list", uris), "text/plain": x11.file("joined", uris)})
    target = x11.probe(itemCount=3)
    x11.drag(source, target)
    failure = target.expect("failed")
    assert failure["failure"] == "overLimit"
    assert "4 items is over the limit of 3; raise TransferLimits.current.itemCount" in failure["message"]
    assert not target.events("loaded")


@pytest.mark.parametrize("destination", ["DragKit", "itself", "GTK"])
def test_many_large_promises_are_not_all_in_memory_at_once(x11, destination):
    count, megabytes = 300, 3
    item = {"type": "com.adobe.pdf", "data": x11.file("large.pdf", bytes(megabytes << 20)), "isPrompt": True}
    source = x11.probe(*[item] * count, load="file:com.adobe.pdf")
    if destination == "GTK":
        target = x11.gtk3(take="uris")
    else:
        target = source if destination == "itself" else x11.probe(load="file:com.adobe.pdf")
    x11.drag(source, target)
    source.expect("didTransfer")
    assert len(target.expect("taken")["uris"] if destination == "GTK" else target.events("loaded")) == count
    assert source.memory("VmHWM") < count * megabytes * 1024 * 0.6


def test_slow_items_do_not_hold_up_those_behind_them(x11):
    source, target = x11.probe(*[slow_item(x11)] * 70, {"text": "quick"}), x11.probe()
    x11.drag(source, target)
    assert target.expect("loaded")["text"] == "quick"


def test_slow_promises_do_not_all_start_at_once(x11):
    source, target = x11.probe(*[slow_item(x11)] * 400), x11.probe()
    x11.drag(source, target)
    source.expect("producing", 64 + 2 * 8)
    assert len(source.events("producing")) < 150
