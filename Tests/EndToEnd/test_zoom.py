"""Vast drawings under GTK's GL renderer, which gives each a picture of its own whatever the clip."""

import pytest

YELLOW, BLUE = (255, 255, 0), (0, 0, 255)
# Through GLX on Xvfb, GTK 4.22 leaves any window black. GTK 4.8 does not know the second setting.
GL = {"GSK_RENDERER": "gl", "GDK_DISABLE": "glx"}
# The whole canvas at this zoom would take five gigabytes.
ZOOM = 12
MOST_KILOBYTES = 600_000


@pytest.mark.parametrize("kind", ["drawn", "shape", "faded", "turned", "rounded", "shadowed"])
def test_a_zoomed_canvas_costs_only_what_is_in_sight(x11, kind):
    probe = x11.probe(zoom={"scale": ZOOM, "kind": kind}, env=GL)
    x11.desk.expect_colour(probe.at(196, 200), YELLOW)
    x11.desk.expect_colour(probe.at(204, 200), BLUE)
    x11.desk.expect_colour(probe.at(5, 5), YELLOW)
    x11.desk.expect_colour(probe.at(380, 380), BLUE)
    assert probe.memory("VmHWM") < MOST_KILOBYTES
