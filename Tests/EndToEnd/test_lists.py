import pytest

from rig.desk import built


@pytest.fixture
def tables(stage):
    return stage.desk.open([built("TwoTables")], "TwoTables", (560, 60))


def row(number, table=0):
    return 100 + 260 * table, 110 + 44 * number


def test_a_selection_reorders_as_one_through_an_open_gap(stage, tables):
    desk = stage.desk
    desk.click(tables.at(*row(0)))
    desk.click(tables.at(*row(2)), holding="Control_L")
    desk.lift(tables, row(0))
    desk.hover(tables, row(3))
    desk.button(is_down=False)
    tables.expect_line("Market: Basil, Dates, Fennel, Apricots, Cherries, Grapes")


def test_rows_are_copied_either_way_and_appended_over_empty_space(stage, tables):
    stage.desk.drag(tables, row(1), tables, row(7, table=1))
    tables.expect_line("Basket: Bread, Figs, Basil")
    stage.desk.drag(tables, row(0, table=1), tables, row(1))
    tables.expect_line("Market: Apricots, Bread, Basil")


def test_a_row_held_at_the_edge_scrolls_to_the_end(stage, tables):
    desk = stage.desk
    desk.lift(tables, row(0))
    desk.hover(tables, (24, 496))
    # With the pointer still, the scroll bar's thumb comes to the bottom.
    desk.expect_colour(tables.at(246, 497), (196, 196, 199))
    desk.button(is_down=False)
    assert tables.expect_line("Market: Basil").endswith("Walnuts, Apricots")


def test_text_comes_from_and_goes_to_another_program(stage, tables):
    peer = stage.gtk3(stock={"text": "Grüße 你好"}, take="text")
    stage.desk.drag(peer, stage.TOP, tables, row(1, table=1))
    tables.expect_line("Basket: Bread, Grüße 你好, Figs")
    stage.desk.click(tables.at(*row(1)))
    stage.desk.click(tables.at(*row(2)), holding="Shift_L")
    peer.expect("ended")
    stage.desk.drag(tables, row(1), peer, stage.TOP)
    assert peer.expect("taken")["text"] == "Basil\nCherries"


def test_the_board_takes_pictures_through_placeholders_and_drops_one_that_fails(stage):
    gated = {"name": "First", "type": "public.png", "data": stage.image(), "gate": str(stage.folder / "gate")}
    source = stage.probe(gated, {"type": "public.png", "error": "gone"}, {"name": "Last", "image": stage.image()})
    board = stage.desk.open([built("Board")], "^Board", (560, 60))
    stage.desk.drag(source, stage.TOP, board, (690, 94))
    board.expect_line("Done: Last, Buy a map")
    board.expect_line("gone")
    stage.file("gate")
    board.expect_line("Done: First, Last, Buy a map")
    stage.desk.expect_colour(board.at(592, 162), (0, 255, 0))


def test_the_board_moves_several_cards_to_another_column(stage):
    desk, board = stage.desk, stage.desk.open([built("Board")], "^Board", (40, 60))
    desk.click(board.at(130, 94))
    desk.click(board.at(130, 230), holding="Control_L")
    desk.drag(board, (130, 230), board, (410, 94))
    board.expect_line("Doing: Plan the route, Borrow a stove, Paint the shed")
    desk.wait_until_still()
    desk.drag(board, (130, 94), board, (130, 162))
    board.expect_line("To do: Print the tide table, Book the ferry, Charge")


@pytest.fixture
def outline(stage):
    return stage.desk.open([built("Outline")], "^Outline", (40, 60))


def folder(number):
    return 100, 24 + 34 * number


def test_a_folder_takes_its_subfolders_along_the_outline(stage, outline):
    stage.desk.drag(outline, folder(0), outline, folder(1))
    outline.expect_line("Garden, Trips, Trips/Coast, Trips/Hills, Archive, Archive/Last year")


def test_a_folder_dropped_among_subfolders_becomes_one(stage, outline):
    stage.desk.drag(outline, folder(3), outline, folder(1))
    outline.expect_line("Trips, Trips/Garden, Trips/Coast, Trips/Hills, Archive")


def test_pictures_reorder_in_a_compositional_grid_and_move_to_a_folder(stage, outline):
    stage.desk.drag(outline, (300, 110), outline, (510, 250))
    outline.expect_line("Trips: [2, 3, 4, 5, 1, 6, 7]")
    stage.desk.wait_until_still()
    stage.desk.drag(outline, (300, 110), outline, folder(3))
    outline.expect_line("Garden: [11, 12, 2]")


def test_a_layout_of_the_apps_own_opens_a_gap_and_reorders(stage):
    stairs = stage.probe(stairs=True)
    stage.desk.lift(stairs, (50, 50))
    stage.desk.hover(stairs, (250, 250))
    stage.desk.expect_colour(stairs.at(50, 50), (0, 255, 0))
    stage.desk.expect_colour(stairs.at(130, 130), (0, 0, 255))
    stage.desk.button(is_down=False)
    assert stairs.expect("order")["names"] == "gbrk"
    stage.desk.wait_until_still()
    stage.desk.expect_colour(stairs.at(220, 220), (255, 0, 0))
