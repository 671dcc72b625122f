"""One Transferable type, dragged to each kind of program."""

from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest

from rig.desk import built


def open_recipes(stage, title, corner):
    return stage.desk.open([built("Host"), "recipes"], title, corner, TITLE=title)


@pytest.fixture
def source(stage):
    return open_recipes(stage, "Source", (930, 60))


def test_it_arrives_as_itself_in_another_dragkit_app(stage, source):
    target = open_recipes(stage, "Target", (30, 60))
    stage.drag(source, target)
    target.expect_line("recipe: Crêpes, 4")
    source.expect_line("ended: copy")


def test_it_arrives_as_a_named_file_in_a_program_that_takes_files(stage, source):
    peer = stage.gtk3(take="uris")
    stage.drag(source, peer)
    [path] = [Path(unquote(urlparse(uri).path)) for uri in peer.expect("taken")["uris"]]
    assert (path.name, path.read_text()) == ("Crêpes.csv", "Crêpes,4")


def test_it_arrives_as_text_in_a_program_that_takes_text(stage, source):
    peer = stage.gtk3(take="text")
    stage.drag(source, peer)
    assert peer.expect("taken")["text"] == "Crêpes for 4"
