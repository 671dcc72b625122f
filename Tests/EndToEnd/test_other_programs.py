"""Drags to and from a plain GTK 3 program."""

import os
from pathlib import Path
from urllib.parse import unquote, urlparse


def test_files_come_in_and_a_bad_one_spoils_no_other(stage):
    paths = [stage.file("corrupt.png"), stage.image("a b#1%.png"), stage.folder / "missing.png"]
    source, target = stage.gtk3(stock={"uris": [Path(path).as_uri() for path in paths]}), stage.probe(load="image")
    stage.drag(source, target)
    assert target.expect("loaded")["index"] == 1
    target.expect("failed", 2)
    messages = {event["index"]: event["message"] for event in target.events("failed")}
    assert "cannot be decoded" in messages[0] and "No such file" in messages[2]


def test_real_and_promised_files_go_out(stage):
    real = stage.file("real 100%.txt")
    source, target = stage.probe({"file": real}, {"name": "Notes", "text": "promised"}), stage.gtk3(take="uris")
    stage.drag(source, target)
    paths = [Path(unquote(urlparse(uri).path)) for uri in target.expect("taken")["uris"]]
    source.expect("didTransfer")
    assert (str(paths[0]), paths[1].name, paths[1].read_text()) == (real, "Notes.txt", "promised")


def test_large_data_goes_out_and_comes_in_whole(stage):
    data = os.urandom(15_000_000)
    path = stage.file("large", data)
    probe = stage.probe({"type": "com.adobe.pdf", "data": stage.file("larger", data * 2)}, load="data:com.adobe.pdf")
    peer = stage.gtk3(take="application/pdf", offer={"application/pdf": path})
    stage.drag(probe, peer)
    assert Path(peer.expect("taken")["path"]).read_bytes() == data * 2
    stage.drag(peer, probe)
    assert Path(probe.expect("loaded")["path"]).read_bytes() == data


def test_a_restricted_drag_shows_another_program_nothing(stage):
    source, target = stage.probe({"text": "a"}, isRestricted=True), stage.gtk3(take="text")
    stage.drag(source, target)
    assert source.expect("didEnd")["operation"] == "cancel"
    assert set(target.expect("hover")["types"]) - {"application/x-gtk-local-dnd"} == {"application/x-dragkit-private"}
