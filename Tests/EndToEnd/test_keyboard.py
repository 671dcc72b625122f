"""Each sample's drags within the app, by keys alone. DragSource and ImageWell have none, and copy instead."""

from rig.desk import built

GREY = (242, 242, 247)


def test_two_tables_reorders_a_selection_and_copies_across(stage):
    desk, tables = stage.desk, stage.desk.open([built("TwoTables")], "TwoTables", (560, 60))
    desk.type_key("Tab", "Return", "Shift_L+Down", "space", "Down", "Down", "space")
    tables.expect_line("Market: Cherries, Dates, Apricots, Basil, Fennel")
    desk.type_key("Up", "space", *["Down"] * 20, "Return")
    assert tables.expect_line("Market: Cherries, Apricots").endswith("Walnuts, Dates")
    desk.type_key("space", "Tab", "Down", "space")
    tables.expect_line("Basket: Bread, Dates, Figs")


def test_board_moves_a_card_between_columns_and_to_the_other_board(stage):
    desk, board = stage.desk, stage.desk.open([built("Board")], "^Board", (40, 60))
    desk.type_key("Tab", "space", "Right", "Down", "space")
    board.expect_line("Doing: Paint the shed, Plan the route, Mend the tent")
    desk.type_key("space", "Shift_L+Tab", "Shift_L+Tab")
    board.expect_line("showing Garden")
    desk.type_key("Tab", "Return")
    board.expect_line("Spring: Plan the route, Sow the beans")


def test_pinboard_pastes_a_picture_from_image_well_and_moves_it(stage):
    desk, well = stage.desk, stage.desk.open([built("ImageWell")], "ImageWell", (60, 150))
    desk.type_key("Tab", "Control_L+c")
    well.expect_line("offering 1")
    board = desk.open([built("Pinboard")], "Pinboard", (560, 60))
    desk.type_key("Control_L+v")
    board.expect_line("pinned 600×400 as 300×200")
    desk.wait_until_still()
    sky = desk.colour(board.at(250, 200))
    desk.type_key("Tab", "space", *["Left"] * 8, *["Up"] * 6, "space")
    board.expect_line("drag ended with move")
    desk.expect_colour(board.at(250 - 8 * 24, 200 - 6 * 24), sky)
    desk.expect_colour(board.at(500, 350), GREY)


def test_gathered_photos_are_pasted_in_the_grid_and_two_go_to_the_bin(stage):
    desk, source = stage.desk, stage.desk.open([built("DragSource")], "DragSource", (40, 60))
    desk.type_key("Tab", "Control_L+space", "Tab", "Control_L+space", "Control_L+c")
    source.expect_line("offering 6")
    grid = desk.open([built("DropDestination")], "DropDestination", (800, 60))
    desk.type_key("Tab", "Control_L+v")
    grid.expect_line("loaded Photo", 6)
    desk.type_key("Tab", "Control_L+space", "Tab", "Control_L+space", "space", "Down", "space")
    grid.expect_line("removed 2, leaving 4")
