"""A GTK app's own lists, reordered through one call."""

import pytest

from rig.desk import SCREEN, built
from rig.waiting import wait_for

COLUMNS = ["listbox", "listview", "columnview", "box"]
GRIDS = ["gridview", "flowbox"]
ACCENT = (53, 132, 228)


def open_list(stage, kind, *options, rows=8):
    host = stage.desk.open([built("Host"), kind, *options], "Host", (930, 60), ROWS=str(rows))
    stage.desk.wait_until_still()
    return host


def row(kind, number, depth=20):
    if kind in GRIDS:
        return 66 + 133 * (number % 3), 40 * (number // 3) + depth
    return 200, 40 * (number + (kind == "columnview")) + depth


def focus_row(desk, host, kind, number):
    desk.focus(host.at(*row(kind, number)))
    # A box's children take no focus, so a click gives it none.
    if kind == "box":
        desk.type_key("Tab", *["Down"] * number)


@pytest.mark.parametrize("kind", COLUMNS + GRIDS)
def test_the_pointer_moves_a_row_down_and_another_up(stage, kind):
    host = open_list(stage, kind)
    stage.desk.drag(host, row(kind, 1), host, row(kind, 4))
    assert host.expect_line("order") == "order: 0 2 3 4 1 5 6 7"
    stage.desk.drag(host, row(kind, 5), host, row(kind, 3))
    assert host.expect_line("order", 2) == "order: 0 2 3 5 4 1 6 7"


@pytest.mark.parametrize("kind", ["listbox", "listview"])
def test_another_programs_drag_is_never_refused_on_its_way_down_the_rows(stage, kind):
    source, host = stage.gtk3(stock={"text": "new"}), open_list(stage, kind)
    stage.desk.lift(source, stage.TOP)
    stage.desk.hover(host, row(kind, 1))
    host.expect_line("would copy")
    stage.desk.wait_until_still()
    source.forget()
    for number in (3, 5, 7):
        stage.desk.hover(host, row(kind, number))
    stage.desk.button(is_down=False)
    source.expect("ended")
    assert {each["accepts"] for each in source.events("answered")} <= {True}
    host.expect_line("order")


def test_a_drag_that_has_passed_over_the_rows_is_let_go_when_it_leaves(sway):
    source = sway.gtk3(stock={"text": "new"})
    host = sway.desk.open([built("Host"), "listbox"], "Host", (930, 60), ROWS="8", WAYLAND_DEBUG="client")
    sway.desk.wait_until_still()
    sway.desk.lift(source, sway.TOP)
    for number in (1, 3, 5):
        sway.desk.hover(host, row("listbox", number))
    host.forget()
    sway.desk.glide(source.at(*sway.TOP))
    wait_for("the offer to be destroyed", lambda: any(".destroy(" in line for line in host.lines("wl_data_offer")))


@pytest.mark.parametrize("kind", ["listbox", "listview"])
def test_a_row_lifts_while_the_app_is_still_busy_with_the_last_move(stage, kind):
    host = open_list(stage, kind, "slow")
    stage.desk.drag(host, row(kind, 1), host, row(kind, 4))
    host.expect_line("move [")
    stage.desk.drag(host, row(kind, 2), host, row(kind, 0))
    assert host.expect_line("order", 2) == "order: 3 0 2 4 1 5 6 7"


@pytest.mark.parametrize("kind", COLUMNS + GRIDS)
def test_a_row_held_at_the_edge_scrolls_the_list_to_its_end(stage, kind):
    count = 60 if kind in GRIDS else 24
    host = open_list(stage, kind, rows=count)
    stage.desk.lift(host, row(kind, 1))
    stage.desk.hover(host, (340, 394))
    host.expect_line("scrolled to the end")
    stage.desk.button(is_down=False)
    assert host.expect_line("move [") == f"move [1] to {count}"


@pytest.mark.parametrize("kind", COLUMNS + GRIDS)
def test_the_keys_move_a_row_place_by_place_and_scroll(stage, kind):
    host = open_list(stage, kind, rows=60)
    focus_row(stage.desk, host, kind, 1)
    step = 3 if kind in GRIDS else 1
    stage.desk.type_key("space", *["Down"] * 14, "space")
    assert host.expect_line("move [") == f"move [1] to {2 + 14 * step}"
    assert host.lines("scrolled")
    stage.desk.type_key("space", "Up", "space")
    assert host.expect_line("move [", 2) == f"move [{1 + 14 * step}] to {1 + 13 * step}"


@pytest.mark.parametrize("kind", ["listview", "gridview"])
def test_a_selection_moves_as_one(stage, kind):
    host = open_list(stage, kind)
    stage.desk.focus(host.at(*row(kind, 0)))
    stage.desk.click(host.at(*row(kind, 2)), holding="Shift_L")
    stage.desk.click(host.at(*row(kind, 6)), holding="Control_L")
    # The middle of a row is where a drop before it turns into one after it.
    x, y = row(kind, 4, depth=30)
    stage.desk.drag(host, row(kind, 1), host, (x + 30, y))
    assert host.expect_line("order") == "order: 3 4 0 1 2 6 5 7"


@pytest.mark.parametrize("kind", GRIDS)
def test_a_grid_reorders_from_right_to_left(x11, kind):
    host = open_list(x11, kind, "rtl")
    x11.desk.drag(host, row(kind, 2), host, row(kind, 0))
    assert host.expect_line("order") == "order: 1 2 0 3 4 5 6 7"
    x11.desk.focus(host.at(*row(kind, 5)))
    x11.desk.type_key("space", "Left", "space")
    assert host.expect_line("move [", 2) == "move [3] to 5"


def test_another_programs_text_is_inserted_at_a_mark_in_the_accent_colour(stage):
    host = open_list(stage, "listview")
    stage.desk.lift(stage.gtk3(stock={"text": "new"}), stage.TOP)
    stage.desk.hover(host, row("listview", 2, depth=30))
    stage.desk.expect_colour(host.at(30, 120), ACCENT)
    stage.desk.button(is_down=False)
    assert host.expect_line("order") == "order: 0 1 2 new 3 4 5 6"


def test_escape_puts_every_row_back(x11):
    host = open_list(x11, "box")

    def names():
        """Returns a line through each row's name. A newer GTK also shows the focus ring once a key is pressed."""
        pixels = x11.desk.pixels()
        starts = (host.at(8, row("box", number)[1]) for number in range(8))
        return [pixels[(y * SCREEN[0] + x) * 3 :][: 100 * 3] for x, y in starts]

    before = names()
    x11.desk.lift(host, row("box", 1))
    x11.desk.hover(host, row("box", 4))
    x11.desk.type_key("Escape")
    x11.desk.button(is_down=False)
    wait_for("the rows to be as they were", lambda: names() == before)
    assert not host.lines("move [")


@pytest.mark.parametrize("kind", ["listbox", "flowbox", "box"])
def test_a_long_box_draws_each_row_that_comes_into_sight_during_a_drag_and_after_it(x11, kind):
    desk, host = x11.desk, open_list(x11, kind, rows=900)

    def has_names():
        """Returns whether there is text at the leading side of each band of the window, clear of the gap."""
        desk.wait_until_still()
        pixels = desk.pixels()

        def line(y):
            left, top = host.at(8, y)
            return pixels[(top * SCREEN[0] + left) * 3 :][: 110 * 3]

        return all(any(min(line(y)) < 120 for y in range(top, top + 40)) for top in range(240, 360, 40))

    desk.lift(host, row(kind, 0))
    desk.hover(host, (340, 100))
    desk.turn_wheel(15)
    assert has_names()
    desk.type_key("Escape")
    desk.button(is_down=False)
    desk.wait_until_still()
    desk.turn_wheel(30)
    assert has_names()


def test_clicks_buttons_and_entries_in_rows_go_on_working(stage):
    host = open_list(stage, "listbox", "controls")
    stage.desk.drag(host, (50, 60), host, (50, 140))
    host.expect_line("order")
    stage.desk.focus(host.at(50, 20))
    host.expect_line("activated")
    stage.desk.click(host.at(150, 20))
    host.expect_line("clicked 0")
    stage.desk.flick(host.at(210, 20), host.at(390, 20))
    stage.desk.type_key("a", "space", "c")
    host.expect_line("entry: [a c]")
    assert len(host.lines("offering")) == 1


def test_a_rubber_band_starts_on_a_row_that_is_not_selected(x11):
    host = open_list(x11, "listview", "band")
    x11.desk.flick(host.at(*row("listview", 1)), host.at(220, 140))
    host.expect_line("selected 3")
    x11.desk.drag(host, row("listview", 2), host, row("listview", 5))
    assert host.expect_line("move [") == "move [1, 2, 3] to 6"


def test_a_list_of_a_hundred_thousand_rows_reorders_at_its_end(x11):
    host = open_list(x11, "listview", rows=100_000)
    x11.desk.focus(host.at(*row("listview", 0)))
    x11.desk.type_key("End")
    host.expect_line("scrolled to the end")
    x11.desk.drag(host, row("listview", 6), host, row("listview", 3))
    assert host.expect_line("move [") == "move [99996] to 99993"


@pytest.mark.parametrize(
    ("end", "expected"),
    [
        (row("tree", 2, depth=6), "into [1] at 0"),
        (row("tree", 3, depth=34), "into [1] at 2"),
        (row("tree", 4, depth=6), "into [] at 2"),
        (row("tree", 1), "into [1] at 2"),
        (row("tree", 8), "into [] at 4"),
    ],
)
def test_a_tree_is_told_the_new_parent_and_index(stage, end, expected):
    host = open_list(stage, "tree", rows=1)
    stage.desk.drag(host, row("tree", 0), host, end)
    assert host.expect_line("move [") == f"move [[0]] {expected}"


def test_a_parent_cannot_land_among_its_descendants(stage):
    host = open_list(stage, "tree", rows=1)
    stage.desk.drag(host, row("tree", 1), host, row("tree", 3, depth=6))
    stage.desk.wait_until_still()
    assert host.lines("would")[-1].endswith("would cancel")
    assert not host.lines("move [")


def test_a_resting_drag_expands_a_row(stage):
    host = open_list(stage, "tree", rows=1)
    stage.desk.lift(host, row("tree", 1))
    stage.desk.hover(host, row("tree", 4))
    host.expect_line("expanded")
    stage.desk.hover(host, row("tree", 5, depth=6))
    stage.desk.button(is_down=False)
    assert host.expect_line("move [") == "move [[1]] into [2] at 0"


def test_the_keys_move_a_row_through_a_tree(stage):
    host = open_list(stage, "tree", rows=1)
    stage.desk.focus(host.at(*row("tree", 0)))
    stage.desk.type_key("space", "Down", "Down", "Down", "space")
    assert host.expect_line("move [") == "move [[0]] into [1] at 1"


def test_a_tree_scrolls_under_another_programs_drag(stage):
    host = open_list(stage, "tree", rows=20)
    stage.desk.lift(stage.gtk3(stock={"text": "new"}), stage.TOP)
    stage.desk.hover(host, (200, 394))
    host.expect_line("scrolled to the end")
    stage.desk.button(is_down=False)
    assert host.expect_line("insert") == "insert new into [] at 23"


def test_the_keys_scroll_a_tree(stage):
    host = open_list(stage, "tree", rows=20)
    stage.desk.focus(host.at(*row("tree", 5)))
    stage.desk.type_key("space", *["Down"] * 12, "space")
    assert host.expect_line("move [") == "move [[3]] into [] at 16"
    assert host.lines("scrolled")


def test_nested_scrollers_scroll_from_the_inside_out(stage):
    host = open_list(stage, "nested", rows=20)
    stage.desk.lift(host, row("listbox", 1))
    stage.desk.hover(host, (200, 394))
    host.expect_line("scrolled to the end", 2)
    stage.desk.wait_until_still()
    stage.desk.hover(host, (200, 345))
    stage.desk.button(is_down=False)
    assert host.expect_line("move [") == "move [1] to 20"


def test_a_widget_that_is_no_container_says_so(x11):
    host = open_list(x11, "nested")
    assert "onMove(perform:) does nothing on a GtkLabel" in host.expect_line("needs a GtkListBox")


@pytest.mark.parametrize("kind", COLUMNS + GRIDS)
def test_end_and_home_take_a_row_to_either_end(stage, kind):
    host = open_list(stage, kind, rows=60)
    focus_row(stage.desk, host, kind, 1)
    stage.desk.type_key("space", "End", "space")
    assert host.expect_line("move [") == "move [1] to 60"
    stage.desk.type_key("space", "Home", "space")
    assert host.expect_line("move [", 2) == "move [59] to 0"


def test_a_row_held_at_the_edge_crosses_twenty_thousand(stage):
    host = open_list(stage, "listview", rows=20_000)
    stage.desk.lift(host, row("listview", 1))
    stage.desk.hover(host, (340, 396))
    host.expect_line("scrolled to the end")
    stage.desk.button(is_down=False)
    assert host.expect_line("move [") == "move [1] to 20000"


def test_the_wheel_scrolls_under_a_drag(x11):
    host = open_list(x11, "listview", rows=60)
    x11.desk.lift(host, row("listview", 1))
    x11.desk.hover(host, row("listview", 4))
    x11.desk.turn_wheel(4)
    host.expect_line("scrolled", 4)
    x11.desk.button(is_down=False)
    assert host.expect_line("move [") == "move [1] to 11"


@pytest.mark.parametrize("kind", ["listbox", "listview", "columnview"])
def test_a_list_stays_where_it_is_when_its_whole_store_is_spliced(stage, kind):
    host = open_list(stage, kind, "whole", rows=300)
    stage.desk.focus(host.at(*row(kind, 0)))
    stage.desk.type_key("Next", "Next")
    host.expect_line("scrolled")
    stage.desk.wait_until_still()
    offset = host.lines("offset")[-1]
    stage.desk.drag(host, row(kind, 2), host, row(kind, 6))
    host.expect_line("order")
    stage.desk.wait_until_still()
    assert host.lines("offset")[-1] == offset


def test_a_column_views_row_has_its_picture_far_down_the_list(x11):
    host = open_list(x11, "columnview", rows=300)
    x11.desk.focus(host.at(*row("columnview", 0)))
    x11.desk.type_key(*["Next"] * 20)
    x11.desk.wait_until_still()
    x11.desk.lift(host, (30, 140))
    x11.desk.glide((400, 400))

    def has_words():
        pixels = x11.desk.pixels()
        area = ((x, y) for y in range(370, 430) for x in range(350, 500))
        colours = [pixels[(y * SCREEN[0] + x) * 3 + 1] for x, y in area]
        return sum(colour < 60 for colour in colours) > 30 and sum(colour > 220 for colour in colours) > 1000

    x11.desk.jiggle_until("the row's words", has_words)


def test_a_list_that_is_hidden_under_a_drag_draws_nothing_and_takes_nothing(stage):
    host = open_list(stage, "pages")
    stage.desk.lift(stage.gtk3(stock={"text": "new"}), stage.TOP)
    stage.desk.hover(host, (30, 45))
    stage.desk.expect_colour(host.at(300, 40), ACCENT)
    stage.desk.move(host.at(30, 85))
    stage.desk.jiggle_until("the list to be hidden", lambda: host.lines("phase: exiting"))
    stage.desk.wait_until_still()
    assert stage.desk.colour(host.at(300, 80)) == stage.desk.colour(host.at(300, 300))
    stage.desk.button(is_down=False)
    stage.desk.wait_until_still()
    assert not host.lines("order")


def test_the_keys_lift_an_expander_row_whose_header_has_the_focus(stage):
    host = open_list(stage, "listbox", "expanders")
    focus_row(stage.desk, host, "listbox", 1)
    stage.desk.type_key("space", "Down", "space")
    assert host.expect_line("order") == "order: 0 2 1 3 4 5 6 7"


def test_a_release_after_the_dragged_row_has_gone_leaves_no_drop_unfinished(stage):
    host = open_list(stage, "vanishing")
    stage.desk.lift(host, (200, 20))
    stage.desk.hover(host, (200, 95))
    stage.desk.move(host.at(200, 110))
    assert host.expect_line("ended") == "ended: cancel"
    stage.desk.button(is_down=False)
    stage.desk.drag(host, (200, 20), host, (200, 70))
    assert host.expect_line("ended", 2) == "ended: move"
    assert stage.problems() == []
