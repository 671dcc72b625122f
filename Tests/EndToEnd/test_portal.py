"""Files through the desktop's file-transfer portal, of which a stand-in runs here."""

import os
from pathlib import Path

import pytest

URIS, KEY = "text/uri-list", "application/vnd.portal.filetransfer"


def through_portal(stage, key, path, granted=(), load="text"):
    stage.portal(*granted)
    source = stage.gtk3(offer={KEY: stage.file("key", key + "\0"), URIS: stage.file("list", Path(path).as_uri())})
    target = stage.probe(load=load)
    target.expect_line("found the file portal")
    stage.drag(source, target)
    return target


def test_a_file_that_a_sandbox_hides_comes_through_the_portal(stage):
    target = through_portal(stage, "granted", "/private/n.txt", granted=[stage.file("doc/n.txt", "let in")])
    assert target.expect("loaded")["text"] == "let in"


def test_a_rejected_key_falls_back_to_the_list(stage):
    assert through_portal(stage, "stale", stage.file("a.txt")).expect("loaded")["text"] == "contents"


@pytest.mark.parametrize("is_reachable", [True, False])
def test_a_folder_that_the_portal_refuses_is_itself_or_an_error(x11, is_reachable):
    folder = Path(x11.file("Demos/a.txt")).parent if is_reachable else Path("/private/Demos")
    target = through_portal(x11, "stale", folder, load="place:public.item")
    assert (
        target.expect("loaded")["path"] == str(folder)
        if is_reachable
        else "No such file" in target.expect("failed")["message"]
    )


def test_files_are_offered_through_the_portal_too(stage):
    portal, paths = stage.portal(), [stage.file(f"{number}.pdf") for number in range(20)]
    source, target = stage.probe(*[{"file": path} for path in paths]), stage.gtk3(take=KEY)
    source.expect_line("found the file portal")
    stage.drag(source, target)
    assert Path(target.expect("taken")["path"]).read_bytes() == b"fresh\0"
    assert [event["path"] for event in portal.events("added")] == paths


def offered(stage, items, take=KEY, **portal):
    portal = stage.portal(**portal)
    source, target = stage.probe(*items), stage.gtk3(take=take)
    source.expect_line("found the file portal")
    portal.forget()
    stage.drag(source, target)
    target.expect("taken")
    return portal, target


def test_a_missing_file_does_not_fail_the_others(x11):
    paths = [x11.file("a.txt"), str(x11.folder / "missing.txt"), x11.file("b.txt")]
    portal, _ = offered(x11, [{"file": path} for path in paths])
    assert [event["path"] for event in portal.events("added")] == [paths[0], paths[2]]


def test_files_are_writable_through_the_portal(x11):
    portal, _ = offered(x11, [{"file": x11.file("a.txt")}])
    assert portal.expect("started")["options"] == {"writable": True}
    assert portal.expect("added")["flags"] & os.O_PATH


def test_a_key_that_is_never_used_is_released(x11):
    portal, _ = offered(x11, [{"file": x11.file("a.txt")}])
    assert portal.expect("stopped")["key"] == "fresh"


def folder_items(stage):
    folder = Path(stage.file("Demos/a.txt")).parent
    return folder, [{"url": Path(stage.file("b.txt")).as_uri()}, {"url": folder.as_uri()}]


def test_a_folders_url_goes_round_a_portal_that_takes_no_folders(x11):
    _, items = folder_items(x11)
    _, target = offered(x11, items, take="uris")
    assert KEY not in target.expect("hover")["types"]


def test_a_folder_goes_through_a_portal_that_takes_folders(x11):
    folder, items = folder_items(x11)
    portal, _ = offered(x11, items, TAKES_FOLDERS="1")
    assert portal.expect("added", 2)["path"] == str(folder)
