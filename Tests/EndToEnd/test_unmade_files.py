"""Files that do not exist until they are dropped: from archive managers, and promised to file managers."""

from pathlib import Path

import pytest

from rig.desk import built
from rig.waiting import wait_for
from stage import PEERS, PYTHON

ARK = "application/x-kde-ark-dndextract"


def loaded(probe, count):
    probe.expect("loaded", count)
    return sorted(probe.events("loaded"), key=lambda event: event["index"])


def test_files_that_are_saved_directly_arrive_as_file_items(x11):
    source = x11.toolkit("direct_save", saves={"b ü.txt": "flow", "a.txt": "ebb", "Demos/inner.txt": "in"})
    target = x11.probe(load="place:public.item")
    x11.hover(source, target)
    assert not source.events("saved")
    x11.desk.button(is_down=False)
    folder, first, second = (Path(event["path"]) for event in loaded(target, 3))
    assert (folder / "inner.txt").read_text() == "in"
    assert [(path.name, path.read_text()) for path in (first, second)] == [("a.txt", "ebb"), ("b ü.txt", "flow")]
    assert target.events("enter")[-1]["types"][1] == ["public.plain-text", "public.file-url"]
    source.expect("ended")


def test_a_source_that_cannot_save_fails_the_load_and_leaves_nothing(x11):
    source, target = x11.toolkit("direct_save", saves={"part.txt": "e"}, answer="E"), x11.probe(load="url")
    x11.drag(source, target)
    assert "could not save it" in target.expect("failed")["message"]
    wait_for("the folder to go", lambda: not Path(source.expect("saved")["folder"]).exists())


def test_files_that_no_destination_wants_are_deleted(x11):
    source = x11.toolkit("direct_save", saves={"a.txt": "ebb"})
    well = x11.desk.open([built("ImageWell")], "ImageWell", (940, 60))
    x11.desk.drag(source, x11.TOP, well, (200, 150))
    source.expect("ended")
    wait_for("the folder to go", lambda: not Path(source.expect("saved")["folder"]).exists())


def from_ark(stage, service):
    offer = {f"{ARK}-service": stage.file("service", service), f"{ARK}-path": stage.file("path", "/DndExtract/1")}
    target = stage.probe(load="file:public.data")
    stage.drag(stage.gtk3(offer=offer), target)
    return target


def test_ark_is_waited_for_until_it_has_extracted_every_file(stage):
    stage.desk.start([PYTHON, PEERS / "ark.py"]).expect_line("ready")
    target = from_ark(stage, "org.dragkit.Ark")
    assert [Path(event["path"]).read_text() for event in loaded(target, 2)] == ["ebb", "flow"]


@pytest.mark.parametrize(("service", "words"), [("org.dragkit.Gone", "org.dragkit.Gone"), ("no name", "no object")])
def test_an_ark_that_cannot_be_reached_fails_the_load(x11, service, words):
    assert words in from_ark(x11, service).expect("failed")["message"]


def export(stage, name, **fields):
    return {"name": name, "type": "com.adobe.pdf", "data": stage.file(f"{name}.data", f"in {name}")} | fields


@pytest.fixture
def inbox(x11):
    return Path(x11.file("inbox/Chart.pdf", "older")).parent


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_promised_files_are_saved_directly_and_replace_nothing(x11, inbox):
    source = x11.probe(export(x11, "Chart"), export(x11, "Map"))
    target = x11.toolkit("direct_save", into=str(inbox))
    x11.drag(source, target)
    assert target.expect("taken")["answer"] == "S"
    assert contents(inbox) == {"Chart.pdf": "older", "Chart 2.pdf": "in Chart", "Map.pdf": "in Map"}
    assert source.expect("didEnd")["operation"] == "copy"


def test_a_slow_export_that_is_let_go_early_is_saved_directly(x11, inbox):
    source = x11.probe(export(x11, "Map", gate=str(x11.folder / "gate")))
    target = x11.toolkit("direct_save", into=str(inbox), prefers=True)
    x11.drag(source, target)
    source.expect_line("dropped on another program")
    x11.file("gate")
    assert source.expect("didEnd")["operation"] == "copy"
    assert contents(inbox)["Map.pdf"] == "in Map"
    assert len(source.events("producing")) == 1


def test_a_slow_export_is_saved_directly_by_a_target_that_has_not_answered(x11, inbox):
    source = x11.probe(export(x11, "Map", gate=str(x11.folder / "gate")))
    target = x11.toolkit("direct_save", into=str(inbox), prefers=True, silent=True)
    x11.desk.lift(source, x11.TOP)
    x11.desk.glide(target.at(*x11.TOP))
    source.expect("producing")
    x11.desk.button(is_down=False)
    source.expect_line("dropped on another program")
    x11.file("gate")
    assert source.expect("didEnd")["operation"] == "copy"
    assert contents(inbox)["Map.pdf"] == "in Map"


def test_an_export_that_fails_says_so_to_both_sides(x11, inbox):
    source = x11.probe(export(x11, "Map", error="out of ink"))
    target = x11.toolkit("direct_save", into=str(inbox))
    x11.drag(source, target)
    assert target.expect("taken")["answer"] == "E"
    assert "out of ink" in source.expect("didEnd")["error"]
    assert list(contents(inbox)) == ["Chart.pdf"]


def test_a_slow_export_that_its_target_will_not_wait_for_tells_its_source_why(stage):
    source = stage.probe(export(stage, "Map", gate=str(stage.folder / "gate")))
    stage.drag(source, stage.gtk3(take="uris", peek=True, refuses=True))
    end = source.expect("didEnd")
    assert end["operation"] == "cancel"
    assert "wait" in end["error"]
    source.expect("producerCancelled")


def test_a_link_out_of_an_archive_is_not_followed(x11):
    source = x11.toolkit("direct_save", saves={"a.txt": "ebb"}, links={"b": "a.txt", "c": x11.file("secret")})
    target = x11.probe(load="data:public.data")
    x11.drag(source, target)
    assert "outside its archive" in target.expect("failed")["message"]
    assert [Path(event["path"]).read_text() for event in loaded(target, 2)] == ["ebb", "ebb"]


def test_the_command_leaves_no_second_copy_of_extracted_files(x11, inbox):
    source = x11.toolkit("direct_save", saves={"a.txt": "ebb"})
    command = x11.desk.open([built("dragkit"), "drop", "-x", inbox], "dragkit drop", (500, 500))
    x11.desk.drag(source, x11.TOP, command, (160, 40))
    assert command.exit_status() == 0
    assert contents(inbox)["a.txt"] == "ebb"
    assert not list(Path(source.expect("saved")["folder"]).iterdir())


def test_a_slow_export_that_is_let_go_over_nothing_is_no_error(x11):
    source = x11.probe(export(x11, "Map", gate=str(x11.folder / "gate")))
    x11.hover(source, x11.gtk3(take="uris", peek=True, refuses=True))
    source.expect("producing")
    x11.desk.glide((700, 700))
    x11.desk.button(is_down=False)
    assert source.expect("didEnd") == {"event": "didEnd", "operation": "cancel", "error": ""}
