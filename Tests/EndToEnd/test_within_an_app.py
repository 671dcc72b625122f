import pytest

BLUE = (0, 0, 255)


@pytest.mark.parametrize("proposal", ["copy", "move"])
def test_a_drag_within_a_window_is_local(stage, proposal):
    probe = stage.probe({"secret": "hello"}, proposal=proposal)
    stage.drag(probe, probe)
    assert probe.expect("loaded")["text"] == "hello"
    assert probe.expect("enter")["isLocal"]
    assert probe.expect("drop") == {"event": "drop", "x": 200, "y": 100}
    assert probe.expect("didEnd")["operation"] == proposal
    probe.expect("didTransfer")


def test_a_drag_crosses_to_another_window_of_the_app(stage):
    probe = stage.probe({"secret": "hello"}, windows=2, isRestricted=True)
    first, probe.origin = probe.origin, stage.desk.place("Window1 2", (600, 60))
    stage.desk.lift(probe, stage.TOP)
    probe.origin = first
    stage.desk.hover(probe, stage.BOTTOM)
    stage.desk.button(is_down=False)
    assert probe.expect("loaded")["text"] == "hello"


def test_a_forbidden_drop_gives_the_destination_only_the_end(stage):
    probe = stage.probe({"text": "a"}, proposal="forbidden")
    stage.drag(probe, probe)
    assert probe.expect("didEnd")["operation"] == "forbidden"
    assert [len(probe.events(name)) for name in ("exit", "drop", "sessionEnd")] == [0, 0, 1]


@pytest.mark.parametrize("is_inside", [True, False])
def test_escape_cancels_and_the_next_drag_works(x11, is_inside):
    source, other = x11.probe({"text": "a"}), x11.probe()
    target = source if is_inside else other
    x11.hover(source, target)
    x11.desk.type_key("Escape")
    assert source.expect("didEnd")["operation"] == "cancel"
    target.expect("sessionEnd")
    x11.desk.button(is_down=False)
    x11.drag(source, target)
    target.expect("loaded")
    assert len(target.events("drop")) == 1


def test_the_picture_follows_the_pointer_everywhere_and_goes_at_the_end(any_x11):
    desk, probe = any_x11.desk, any_x11.probe({"text": "a"}, proposal="cancel")
    outside = (900, 600)
    background = desk.colour(outside)
    any_x11.hover(probe, probe)
    desk.expect_colour(probe.at(*any_x11.BOTTOM), BLUE, tolerance=20)
    desk.glide(outside)
    desk.expect_colour(outside, BLUE, tolerance=20)
    # The icon's window is larger than the picture, and with no compositor would show black.
    desk.expect_colour((outside[0] + 220, outside[1]), background)
    desk.expect_colour(probe.at(*any_x11.BOTTOM), (255, 255, 255))
    desk.button(is_down=False)
    assert probe.expect("didEnd")["operation"] == "cancel"
    desk.expect_colour(outside, background)


def test_closing_the_source_window_in_mid_drag_ends_the_session_once(x11):
    probe = x11.probe({"text": "a"}, windows=2)
    x11.desk.place("Window1 2", (600, 60))
    x11.hover(probe, probe)
    x11.desk.run("wmctrl", "-c", "Window1 1")
    assert probe.expect("didEnd")["operation"] == "cancel"
    x11.desk.button(is_down=False)
    x11.desk.run("wmctrl", "-c", "Window1 2")
    assert probe.exit_status() == 0
    assert [len(probe.events(name)) for name in ("didEnd", "sessionEnd", "drop")] == [1, 1, 0]
