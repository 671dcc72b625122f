import pytest

from rig.waiting import wait_for
from screen_reader import Reader


@pytest.fixture
def reader(stage):
    return Reader(stage.desk)


def test_rows_have_roles_and_names_and_each_step_of_a_drag_is_announced(reader):
    tables = reader.open("TwoTables", (560, 60))
    row = reader.after("Tab", "Apricots")
    assert (row["role"], row["hint"], row["size"]) == ("list item", "Press Space to pick up.", [236, 44])
    assert [each["name"] for each in row["all"] if each["role"] == "list"] == ["Market", "Basket"]
    assert [each["name"] for each in row["all"] if each["holder"] == "Basket" and each["role"] == "list item"] == [
        "Bread",
        "Figs",
    ]
    assert reader.after("Down", "Basil")["isSelected"]

    reader.after("space", "Picked up Basil.")
    reader.after("Down", "Over Market, position 3 of 16.")
    reader.after("Escape", "Put Basil back.")
    reader.expect_focus("list item", "Basil")

    reader.after("space", "Picked up Basil.")
    reader.after("Tab", "Over Basket, position 1 of 3.")
    reader.after("Return", "Dropped Basil on Basket, position 1 of 3.")
    tables.expect_line("Basket: Basil, Bread, Figs")


def test_sources_and_destinations_are_named_by_their_labels(reader):
    reader.open("DragSource", (40, 60))
    pile = reader.after("Tab", "Pile of photos 1, 2, 3")
    assert (pile["role"], pile["hint"]) == ("push button", "Press Space to pick up.")
    assert {("image", "Lake Bled"), ("label", "QR codes")} <= {(each["role"], each["name"]) for each in pile["all"]}
    reader.after("Control_L+space", "Gathered 3 items.")

    reader.open("DropDestination", (800, 60))
    assert reader.after("Tab", "Pictures")["role"] in ("panel", "grouping"), (
        "GTK 4.8 gives the first, and newer ones the second"
    )
    reader.after("Tab", "Bin")


def test_text_controls_have_roles_names_and_text_and_still_take_keys(stage, reader):
    probe = stage.probe(note="Dear")
    reader.program.expect_line("reading Probe")
    assert reader.after("Tab", "Note")["role"] == "text"
    stage.desk.type_key("a")
    wait_for("the letter to be spoken", lambda: any(each["new"] == "a" for each in reader.program.events("inserted")))
    assert reader.program.events("inserted")[-1]["text"] == probe.expect("note")["text"] == "Deara"

    assert reader.after("Control_L+Tab", "Name")["role"] == "text"
    assert reader.after("Tab", "PIN")["role"] == "password text"
    stage.desk.type_key("x", "y", "Return")
    assert probe.expect("return")["text"] == "xy"
    assert not [each for each in reader.program.events("inserted") if "x" in each["text"]]


def test_a_key_in_a_long_text_is_all_that_a_screen_reader_hears(x11):
    reader = Reader(x11.desk)
    x11.probe(note="<p>Words 😀 of a long note.</p>" * 1000)
    reader.program.expect_line("reading Probe")
    reader.after("Tab", "Note")
    x11.desk.type_key("Control_L+Home", "Right", "x")
    wait_for("the start", lambda: any(each["text"].startswith("Wxords") for each in reader.program.events("inserted")))
    x11.desk.type_key("End", "y")
    wait_for("the letter", lambda: "note.y" in reader.program.events("inserted")[-1]["text"])
    assert reader.program.events("inserted")[-1]["new"] == "y"
    assert reader.program.events("inserted")[-1]["text"].startswith("Wxords 😀 of a long note.y\n")


def test_the_desktops_wish_for_less_motion_is_noticed(x11):
    x11.set_gtk("gtk-enable-animations=false")
    assert x11.probe().expect("mainActor")["reducesMotion"]


def test_motion_is_not_reduced_unasked(x11):
    assert not x11.probe().expect("mainActor")["reducesMotion"]


def test_a_newer_gtks_setting_for_less_motion_is_noticed(x11):
    assert x11.probe(env=x11.preload("newer_gtk")).expect("mainActor")["reducesMotion"]


def test_a_newer_gtks_call_makes_announcements_and_the_focus_stays(x11):
    reader = Reader(x11.desk)
    tables = reader.open("TwoTables", (560, 60), **x11.preload("newer_gtk"))
    reader.after("Tab", "Apricots")
    x11.desk.type_key("space", "Escape")
    tables.expect_line("announced: Put Apricots back.")
    reader.after("Down", "Basil")
    assert not [each for each in reader.program.events("focus") if each["role"] == "label"]


@pytest.mark.parametrize(("font", "height"), [("Cantarell 22", 88), ("Cantarell 22px", 66), ("Cantarell 9", 36)])
def test_default_rows_keep_up_with_the_desktops_font(x11, font, height):
    x11.set_gtk(f"gtk-font-name={font}")
    reader = Reader(x11.desk)
    reader.open("TwoTables", (560, 60))
    assert reader.after("Tab", "Apricots")["size"][1] == height
