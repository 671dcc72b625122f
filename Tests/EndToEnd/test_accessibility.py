import pytest

from rig.desk import built
from rig.waiting import wait_for
from stage import PEERS, PYTHON


class Reader:
    def __init__(self, desk):
        desk.start_accessibility()
        self.desk, self.program = desk, desk.start([PYTHON, PEERS / "reader.py"])
        self.program.expect_line("ready")

    def open(self, sample, corner):
        program = self.desk.open([built(sample)], sample, corner)
        self.program.expect_line(f"reading {sample}")
        return program

    def after(self, chord, name):
        """Types a key, and waits for the focus to come to something whose name starts so."""
        seen = len(self.program.events("focus"))
        self.desk.type_key(chord)
        return self.hears(name, seen)

    def hears(self, name, seen):
        def heard():
            return next((each for each in self.program.events("focus")[seen:] if each["name"].startswith(name)), None)

        return wait_for(f"the focus to come to {name!r}", heard)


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
    seen = len(reader.program.events("focus"))
    reader.after("Escape", "Put Basil back.")
    assert reader.hears("Basil", seen)["role"] == "list item"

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


def test_the_desktops_wish_for_less_motion_is_noticed(x11):
    (x11.desk.folder / ".config/gtk-4.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    assert x11.probe().expect("mainActor")["reducesMotion"]
