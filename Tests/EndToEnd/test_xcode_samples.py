import subprocess

import pytest

from rig.desk import ROOT
from xcode import SAMPLES, contents, program_of

CARD = (51, 102, 153)
WELL = (207, 200)


def make_app(name):
    command = ["make", "--no-print-directory", "app", f"PROJECT={SAMPLES / name / name}.xcodeproj"]
    before = contents(SAMPLES / name)
    result = subprocess.run(["env", "-u", "MAKEFLAGS", *command], cwd=ROOT, capture_output=True, text=True, check=False)
    assert contents(SAMPLES / name) == before
    assert f"{name}/{name}" not in "".join(line for line in result.stderr.splitlines() if "warning" in line)
    return program_of(result)


@pytest.fixture(scope="module")
def image_well():
    return make_app("ImageWell")


@pytest.fixture(scope="module")
def two_tables():
    return make_app("TwoTables")


def word(column, row):
    """Returns a point in the lower half of a row."""
    return 100 + 442 * column, 120 + 40 * row


def test_image_well_gives_its_asset_and_takes_another_picture(stage, image_well):
    desk, peer = stage.desk, stage.gtk3(offer={"image/png": stage.image(size="90x60")}, take="image")
    well = desk.open([image_well], "ImageWell", (560, 30))
    well.expect_line("caption: Drag this picture out")
    desk.expect_colour(well.at(20, 500), (240, 234, 220))
    desk.drag(well, WELL, peer, stage.TOP)
    assert peer.expect("taken")["width"] == 400
    desk.drag(peer, stage.TOP, well, WELL)
    well.expect_line("showing 90×60")
    desk.expect_colour(well.at(100, 120), (0, 255, 0))
    desk.click(well.at(36, 22))
    desk.expect_colour(well.at(100, 120), (140, 200, 240))


def test_assets_have_their_dark_variants(x11, image_well):
    x11.set_gtk("gtk-application-prefer-dark-theme=true")
    well = x11.desk.open([image_well], "ImageWell", (560, 30))
    x11.desk.expect_colour(well.at(20, 500), (51, 46, 40))
    x11.desk.expect_colour(well.at(100, 120), (28, 40, 80))


def test_an_alert_takes_typing_and_keeps_the_pointer_from_what_is_behind_it(stage, image_well):
    desk = stage.desk
    well = desk.open([image_well], "ImageWell", (560, 30))
    desk.focus(well.at(390, 22))
    desk.expect_colour(well.at(20, 600), (168, 164, 154))
    desk.click(well.at(36, 22))
    desk.type_key("s", "k", "y", "Return")
    assert well.expect_line("caption:", 2) == "notice: caption: sky"


def test_the_right_button_opens_a_menu(x11, image_well):
    well = x11.desk.open([image_well], "ImageWell", (560, 30))
    x11.desk.move(well.at(*WELL))
    x11.desk.run("xdotool", "click", 3)
    x11.desk.click(well.at(WELL[0] + 60, WELL[1] + 50))
    well.expect_line("showing 0×0")


def test_two_tables_reorders_and_copies_between_its_containers(stage, two_tables):
    tables = stage.desk.open([two_tables], "TwoTables", (20, 30))
    stage.desk.drag(tables, word(0, 0), tables, word(0, 2))
    tables.expect_line("Market: Basil, Cherries, Apricots, Dates")
    stage.desk.drag(tables, word(0, 3), tables, word(1, 1))
    tables.expect_line("Basket: Bread, Dates, Figs")


def test_a_cell_s_segue_shows_a_card_that_unwinds_and_springs_back(x11, two_tables):
    desk, peer = x11.desk, x11.gtk3(stock={"text": "Kale"}, corner=(960, 60))
    tables = desk.open([two_tables], "TwoTables", (20, 30))
    desk.click(tables.at(*word(0, 1)))
    desk.expect_colour(tables.at(8, 300), CARD)
    desk.click(tables.at(865, 22))
    desk.expect_colour(tables.at(8, 300), (242, 242, 247))
    desk.click(tables.at(*word(0, 1)))
    desk.lift(peer, x11.TOP)
    desk.hover(tables, (50, 22))
    desk.expect_colour(tables.at(8, 300), (242, 242, 247))
    desk.hover(tables, word(1, 1))
    desk.button(is_down=False)
    tables.expect_line("Basket: Bread, Kale, Figs")


def test_a_word_dropped_on_the_desktop_opens_a_window(any_x11, two_tables):
    desk = any_x11.desk
    tables = desk.open([two_tables], "TwoTables", (20, 30))
    desk.lift(tables, word(0, 2))
    desk.glide((1200, 400))
    desk.button(is_down=False)
    tables.origin = desk.place("Cherries", (400, 40))
    desk.expect_colour(tables.at(800, 300), CARD)
