"""The command's window on a desktop that tiles."""

import pytest

from rig.desk import SCREEN, built
from rig.waiting import wait_for


def opened(stage, *arguments):
    stage.desk.start([built("dragkit"), *arguments])
    return wait_for("the window", lambda: stage.desk.windows("dragkit"))[0]


def size(window):
    return window["rect"]["width"], window["rect"]["height"]


@pytest.mark.parametrize("arguments", [["/etc/passwd"], ["shelf"], ["drop"], ["inspect"]], ids=" ".join)
def test_it_floats_at_its_own_size(tiling_sway, arguments):
    window = opened(tiling_sway, *arguments)
    assert window["type"] == "floating_con"
    assert size(window)[0] < SCREEN[0] / 2


def test_a_resizable_one_is_tiled(tiling_sway):
    assert opened(tiling_sway, "--resizable", "shelf")["type"] == "con"


def test_a_floating_one_can_be_resized(tiling_sway):
    desk, green = tiling_sway.desk, tiling_sway.image()
    opened(tiling_sway, *[green] * 10)
    desk.find_colour((0, 255, 0))
    corner = desk.place("dragkit", (100, 20), size=(500, 700))
    # The tenth file's thumbnail, which the window had no room for.
    desk.expect_colour((corner[0] + 34, corner[1] + 32 + 64 * 10), (0, 255, 0))


@pytest.mark.parametrize("subcommand", ["shelf", "drop", "inspect"])
def test_it_opens_at_the_size_that_is_asked_for(tiling_sway, subcommand):
    assert size(opened(tiling_sway, subcommand, "-W", "520", "-H", "410")) == (520, 410)
