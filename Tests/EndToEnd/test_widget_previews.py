"""How adopted widgets look while they are dragged and dropped on."""

import pytest

from rig.desk import built
from rig.waiting import wait_for

ROW, PRESSABLE, CUSTOM, SLOW = ((300, 20 + 40 * number) for number in range(4))
TRAY, CANCEL = (400, 260), (545, 352)
SELECTED, GREEN, WHITE = (53, 132, 228), (0, 255, 0), (255, 255, 255)


@pytest.fixture
def host(x11):
    program = x11.desk.start([built("Host"), "looks"])
    program.origin = x11.desk.place("Host", (30, 60), (800, 400))
    x11.desk.wait_until_still()
    return program


def hold_over_tray(desk, host, source):
    desk.lift(host, source)
    desk.hover(host, TRAY)
    desk.wait_until_still()


def test_a_wide_selected_row_keeps_its_colour_and_its_height(x11, host):
    hold_over_tray(x11.desk, host, ROW)
    # The theme darkens a row a little under the pointer.
    for height in (-16, 16):
        x11.desk.expect_colour(host.at(TRAY[0] + 100, TRAY[1] + height), SELECTED, tolerance=24)


def test_a_button_is_not_caught_pressed(x11, host):
    x11.desk.move(host.at(*PRESSABLE))
    x11.desk.button(is_down=True)
    x11.desk.expect_colour(host.at(*PRESSABLE), (255, 0, 0))
    x11.desk.walk(host.at(PRESSABLE[0] + 20, PRESSABLE[1]), steps=4, pause=0.01)
    host.expect_line("offering")
    x11.desk.hover(host, TRAY)
    x11.desk.wait_until_still()
    red, green, _ = x11.desk.colour(host.at(TRAY[0] + 60, TRAY[1]))
    assert red - green < 16


def test_a_widget_with_no_parent_is_the_preview(x11, host):
    hold_over_tray(x11.desk, host, CUSTOM)
    x11.desk.expect_colour(host.at(TRAY[0], TRAY[1] + 45), GREEN, tolerance=24)


def test_the_outline_goes_after_a_drop_from_another_program(x11, host):
    edge = host.at(1, 300)
    plain = x11.desk.colour(edge)
    x11.desk.lift(x11.gtk3(stock={"text": "foreign"}, corner=(900, 60)), x11.TOP)
    x11.desk.hover(host, TRAY)
    wait_for("the outline", lambda: x11.desk.colour(edge) != plain)
    x11.desk.button(is_down=False)
    host.expect_line("tray: foreign")
    x11.desk.expect_colour(edge, plain)


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_slow_drop_shows_progress_and_can_be_cancelled(x11, host, is_cancelled):
    spot = host.at(400, 326)
    plain = x11.desk.colour(spot)
    x11.desk.drag(host, SLOW, host, TRAY)
    x11.desk.expect_colour(spot, WHITE, tolerance=0)
    if is_cancelled:
        x11.desk.click(host.at(*CANCEL))
    else:
        (x11.desk.folder / "gate").touch()
    host.expect_line("error: cancelled" if is_cancelled else "tray: slow+slow")
    x11.desk.expect_colour(spot, plain, tolerance=0)
    assert bool(host.lines("tray: ")) != is_cancelled
