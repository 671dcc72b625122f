import subprocess

from rig.desk import built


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
    assert probe.process.wait(20) == 0
