from rig.desk import built
from tour import Tour

GREEN = (0, 255, 0)


def test_the_tour_drags_between_all_the_samples(any_x11, tmp_path):
    Tour(any_x11.desk, tmp_path).run()
    assert len(list(tmp_path.glob("*.png"))) > 10


def test_pinboard_pins_dims_moves_and_gives_back_a_picture(stage):
    desk, peer = stage.desk, stage.gtk3(offer={"image/png": stage.image()}, take="image")
    board = desk.open([built("Pinboard")], "Pinboard", (560, 60))
    desk.drag(peer, stage.TOP, board, (200, 150))
    board.expect_line("pinned 600×400 as 300×200")
    desk.expect_colour(board.at(60, 60), GREEN)
    peer.expect("ended")
    desk.lift(board, (200, 150))
    desk.hover(board, (560, 400))
    desk.expect_colour(board.at(60, 60), (157, 247, 161))
    desk.button(is_down=False)
    board.expect_line("drag ended with move")
    desk.expect_colour(board.at(700, 490), GREEN)
    desk.expect_colour(board.at(60, 60), (242, 242, 247))
    desk.drag(board, (560, 400), peer, stage.TOP)
    assert peer.expect("taken")["width"] == 600
    desk.expect_colour(board.at(700, 490), GREEN)


def test_image_well_takes_one_picture_and_only_over_the_well(stage):
    desk, one = stage.desk, stage.gtk3(offer={"image/png": stage.image(size="90x60")})
    two = stage.gtk3(stock={"uris": [f"file://{stage.image(name)}" for name in ("a.png", "b.png")]})
    well = desk.open([built("ImageWell")], "ImageWell", (940, 60))
    desk.drag(two, stage.TOP, well, (200, 150))
    two.expect("ended")
    desk.drag(one, stage.TOP, well, (200, 360))
    one.expect("ended")
    desk.lift(one, stage.TOP)
    desk.hover(well, (200, 150))
    desk.expect_colour(well.at(34, 150), (0, 122, 255))
    assert not well.lines("showing")
    desk.button(is_down=False)
    well.expect_line("showing 90×60")
    desk.expect_colour(well.at(34, 150), (242, 242, 247))


def test_the_grid_scrolls_by_wheel(x11):
    desk, source = x11.desk, x11.probe({"image": x11.image()}, *[{"image": x11.image("b.png", "9x9")}] * 29)
    grid = desk.open([built("DropDestination")], "DropDestination", (800, 60))
    desk.drag(source, x11.TOP, grid, (280, 300))
    grid.expect_line("loaded", 30)
    desk.expect_colour(grid.at(480, 450), (242, 242, 247))
    desk.wait_until_still()
    desk.turn_wheel(-20)
    desk.expect_colour(grid.at(480, 450), GREEN)
    desk.expect_colour(grid.at(76, 8), (242, 242, 247))
