import signal
import subprocess

import pytest

from rig.desk import built
from stage import POISONING_FREED_MEMORY


def test_with_no_display_an_app_says_so_in_one_line_and_fails(tmp_path):
    result = subprocess.run([built("Pinboard")], env={"XDG_RUNTIME_DIR": str(tmp_path)}, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        "Pinboard: cannot open a display; set DISPLAY or WAYLAND_DISPLAY, or run it under xvfb-run"
    ]


def test_the_main_queue_the_main_actor_and_timers_run(stage):
    probe = stage.probe()
    for event in ("mainQueue", "mainActor", "timer"):
        probe.expect(event)


def test_a_window_resizes_and_is_drawn_again_only_then(x11):
    probe = x11.probe()
    x11.desk.expect_colour(probe.at(390, 190), (0, 0, 255))
    x11.desk.click(probe.at(*x11.BOTTOM))
    x11.desk.wait_until_still()
    assert len(probe.events("draw")) == 1
    x11.desk.run("xdotool", "windowsize", x11.desk.window("Window1"), 600, 500)
    x11.desk.expect_colour(probe.at(590, 240), (0, 0, 255))
    assert probe.events("layout")[-1] == {"event": "layout", "width": 600, "height": 500}


def test_a_window_follows_the_scale_and_the_theme(x11):
    probe = x11.probe(env={"GDK_SCALE": "2", "GTK_THEME": "Adwaita:dark"})
    x11.desk.expect_colour(probe.at(790, 300), (0, 0, 255))
    x11.desk.expect_colour(probe.at(790, 500), (30, 30, 32))
    assert probe.expect("draw") == {"event": "draw", "scale": 2, "isDark": True}


def test_a_window_follows_the_desktops_dark_mode_switch(stage):
    portal = stage.portal()
    probe = stage.probe()
    stage.desk.expect_colour(probe.at(*stage.BOTTOM), (30, 30, 32))
    portal.process.send_signal(10)
    stage.desk.expect_colour(probe.at(*stage.BOTTOM), (255, 255, 255))


def test_closing_the_last_window_ends_the_app(x11):
    probe = x11.probe()
    x11.desk.click(probe.at(390, -10))
    probe.expect("terminate")
    assert probe.exit_status() == 0


def test_a_block_for_the_main_run_loop_runs_with_nothing_else_to_wake_it(x11):
    probe = x11.probe()
    x11.desk.wait_until_still()
    probe.process.send_signal(signal.SIGUSR1)
    probe.expect("runLoop")


@pytest.mark.parametrize("moment", ["willBegin", "enter", "hover", "exit", "drop", "sessionEnd", "didEnd", "loaded"])
def test_a_window_can_close_inside_any_callback_of_a_drag(stage, moment):
    probe = stage.probe({"text": "a"}, windows=2, closesAt=moment, env=POISONING_FREED_MEMORY)
    first = probe.origin
    probe.origin = stage.desk.place("Window1 2", (930, 60))
    # The drag passes through the first window's destination, and ends there unless it is to leave.
    end = (600, 500) if moment == "exit" else (first[0] + 200, first[1] + 300)
    stage.desk.flick((first[0] + 20, first[1] + 180), end, seconds=0.6)
    probe.expect("closed")
    probe.expect("didEnd")
    count = len(probe.events("loaded"))
    stage.drag(probe, probe)
    probe.expect("didEnd", 2)
    probe.expect("loaded", count + 1)


@pytest.mark.parametrize("moment", ["enter", "exit", "drop", "loaded"])
def test_a_window_can_close_under_another_programs_drag(stage, moment):
    probe = stage.probe(windows=2, closesAt=moment, env=POISONING_FREED_MEMORY)
    second = stage.desk.place("Window1 2", (930, 60))
    source = stage.gtk3(stock={"text": "a"})
    stage.desk.lift(source, stage.TOP)
    stage.desk.glide(probe.at(*stage.BOTTOM))
    stage.desk.jiggle_until("the drag to enter", lambda: probe.events("enter"))
    if moment == "exit":
        stage.desk.glide((600, 700))
    stage.desk.button(is_down=False)
    probe.expect("closed")
    source.expect("ended")
    probe.origin = second
    stage.drag(stage.gtk3(stock={"text": "next"}, corner=(30, 60)), probe)
    probe.expect_line('"next"')


@pytest.mark.parametrize("moment", ["click", "animation"])
def test_a_window_can_close_inside_a_click_or_an_animation(stage, moment):
    probe = stage.probe(windows=2, closesAt=moment, env=POISONING_FREED_MEMORY)
    second = stage.desk.place("Window1 2", (930, 60))
    stage.desk.click(probe.at(*stage.TOP))
    probe.expect("closed")
    stage.desk.click((second[0] + 200, second[1] + 100))
    assert probe.expect("click", 2)["window"] == "Window1 2"


def test_a_window_that_opens_under_a_resting_pointer_takes_the_first_press(stage):
    stage.desk.move((700, 300))
    probe = stage.desk.start([built("Probe"), stage.file("script.json", "{}")])
    stage.desk.expect_colour((680, 280), (0, 0, 255))
    stage.desk.button(is_down=True)
    stage.desk.button(is_down=False)
    probe.expect("click")
