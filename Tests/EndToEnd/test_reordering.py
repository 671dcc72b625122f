"""PlainGTK's lists, whose rows move by their identifiers."""

import pytest

from rig.desk import built
from rig.waiting import wait_for

TODAY, LATER, PROJECTS = range(3)
UNDO, BIN = (45, 322), (380, 322)
REFUSED = (255, 59, 48)


@pytest.fixture
def app(stage):
    program = stage.desk.open([built("PlainGTK")], "PlainGTK", (600, 60))
    program.expect_line("Projects")
    stage.desk.wait_until_still()
    program.forget()
    return program


def handle(column, row):
    return 29 + 236 * column, 60 + 39 * row


def title(column, row):
    return 130 + 236 * column, 60 + 39 * row


def changes(app):
    return [line for line in app.lines() if line.startswith(("Today:", "Later:", "Projects:"))]


def fill_today(desk, app):
    desk.drag(app, handle(LATER, 0), app, title(TODAY, 0))
    app.expect_line("Later: Buy a map")
    desk.wait_until_still()
    app.forget()


def test_a_row_moves_within_its_list_and_then_to_another(stage, app):
    stage.desk.drag(app, handle(TODAY, 0), app, title(TODAY, 2))
    app.expect_line("Today: Water the fern, Post the letter, Feed the cat, Call the plumber")
    stage.desk.drag(app, handle(TODAY, 0), app, (366, 88))
    app.expect_line("Later: Mend the tent, Water the fern, Buy a map")
    assert app.lines("Today:")[-1] == "Today: Post the letter, Feed the cat, Call the plumber"


def test_one_undo_takes_back_a_whole_move_into_the_tree(stage, app):
    stage.desk.drag(app, handle(LATER, 0), app, title(PROJECTS, 0))
    app.expect_line("Projects: Garden (Prune the roses, Paint the shed, Mend the tent), Holiday")
    stage.desk.click(app.at(*UNDO))
    app.expect_line("Projects:", 2)
    assert changes(app)[2:] == [
        "Later: Mend the tent, Buy a map",
        "Projects: Garden (Prune the roses, Paint the shed), Holiday (Plan the route)",
    ]


def test_a_busy_app_takes_a_click_beside_its_lists_during_a_layout(x11):
    desk, switch = x11.desk, x11.folder / "busy"
    app = desk.open([built("PlainGTK")], "PlainGTK", (600, 60), HELD_UP_IF=str(switch), **x11.preload("held_up"))
    desk.wait_until_still()
    fill_today(desk, app)
    desk.drag(app, handle(TODAY, 0), app, BIN)
    app.expect_line("Today:")
    desk.move(app.at(*UNDO))
    desk.button(is_down=True)
    desk.wait_until_still()
    switch.touch()
    # The first undo calls for a layout, and in the frame after that GTK 4.8 asks where the pointer is.
    desk.type_key("Control_L+z")
    desk.wait_until_still()
    desk.run("xdotool", "windowsize", desk.window("PlainGTK"), 740, 360)
    desk.wait_until_still()
    desk.button(is_down=False)
    app.expect_line("Later: Mend the tent, Buy a map")


def test_a_row_lifts_by_its_handle_alone(stage, app):
    stage.desk.flick(app.at(*title(TODAY, 0)), app.at(*title(TODAY, 2)))
    stage.desk.drag(app, handle(LATER, 1), app, title(LATER, 0))
    app.expect_line("Later:")
    assert changes(app) == ["Later: Buy a map, Mend the tent"]


def test_a_full_column_looks_refused_and_still_reorders(stage, app):
    def shows_refusal():
        return REFUSED in [stage.desk.colour(app.at(60, y)) for y in range(115, 125, 2)]

    fill_today(stage.desk, app)
    stage.desk.lift(app, handle(LATER, 0))
    stage.desk.hover(app, (200, 125))
    wait_for("a red bar", shows_refusal)
    stage.desk.button(is_down=False)
    wait_for("the bar to go", lambda: not shows_refusal())
    stage.desk.drag(app, handle(TODAY, 0), app, title(TODAY, 1))
    app.expect_line("Today:")
    assert changes(app) == ["Today: Feed the cat, Mend the tent, Water the fern, Post the letter, Call the plumber"]


def test_ctrl_copies_a_row(stage, app):
    stage.desk.key("Control_L", is_down=True)
    stage.desk.drag(app, handle(TODAY, 1), app, title(LATER, 3))
    app.expect_line("Later:")
    stage.desk.key("Control_L", is_down=False)
    assert changes(app) == ["Later: Mend the tent, Buy a map, Water the fern"]


def test_the_keys_take_a_row_across_and_to_the_end_and_undo_that(stage, app):
    stage.desk.focus(app.at(*title(TODAY, 0)))
    stage.desk.type_key("space", "Right", "End", "space")
    app.expect_line("Later: Mend the tent, Buy a map, Feed the cat")
    stage.desk.type_key("Control_L+z")
    app.expect_line("Later:", 2)
    assert changes(app)[2:] == [
        "Today: Feed the cat, Water the fern, Post the letter, Call the plumber",
        "Later: Mend the tent, Buy a map",
    ]


def test_the_keys_do_not_enter_a_full_column(stage, app):
    fill_today(stage.desk, app)
    stage.desk.focus(app.at(*title(LATER, 0)))
    stage.desk.type_key("space", "Left", "Right", "Home", "space")
    app.expect_line("Projects:")
    assert changes(app) == [
        "Later: ",
        "Projects: Buy a map, Garden (Prune the roses, Paint the shed), Holiday (Plan the route)",
    ]


def test_a_file_arrives_at_its_place_and_a_row_goes_in_the_bin(stage, app):
    files = stage.gtk3(stock={"uris": [f"file://{stage.file('map.pdf')}"]})
    stage.desk.drag(files, stage.TOP, app, (130, 86))
    app.expect_line("Today: Feed the cat, map.pdf, Water the fern")
    files.expect("ended")
    stage.desk.drag(app, handle(TODAY, 0), app, BIN)
    app.expect_line("Today: map.pdf, Water the fern")
