"""DragKit inside GTK apps that have their own windows and main loops."""

from pathlib import Path

import pytest

from rig.desk import built
from stage import POISONING_FREED_MEMORY

BUTTON, TRAY = (110, 28), (110, 180)
INNER, OUTER, NATIVE = (100, 200), (30, 200), (300, 40)


def note(number):
    return 320, 34 + 44 * number


def button(number):
    return 300, 105 + 34 * number


@pytest.fixture
def app(stage):
    return stage.desk.open([built("Host"), "embedding"], "Host", (930, 60))


@pytest.fixture
def host(stage):
    return stage.desk.open([built("Host")], "Host", (930, 60))


def test_an_adopted_button_still_clicks_and_drags_without_clicking(stage, app):
    peer = stage.gtk3(take="text")
    stage.desk.click(app.at(*BUTTON))
    app.expect_line("clicked")
    # The press is in the button's padding, which lies outside GTK's coordinates for it.
    stage.desk.drag(app, (16, 16), peer, stage.TOP)
    assert peer.expect("taken")["text"] == "Hello from GTK"
    stage.desk.drag(app, BUTTON, app, TRAY)
    app.expect_line("tray: Hello from GTK")
    assert len(app.lines("clicked")) == 1
    stage.desk.click(app.at(*BUTTON))
    app.expect_line("clicked", 2)


def test_files_go_into_the_tray_and_on_to_another_program(stage, app):
    uris = [Path(stage.file(name)).as_uri() for name in ("a.txt", "b c.txt")]
    peer = stage.gtk3(stock={"uris": uris}, take="uris")
    stage.desk.drag(peer, stage.TOP, app, TRAY)
    app.expect_line("tray: a.txt, b c.txt")
    peer.expect("ended")
    stage.desk.drag(app, TRAY, peer, stage.TOP)
    assert peer.expect("taken")["uris"] == uris


def test_the_embedded_list_reorders_and_trades_with_adopted_widgets(stage, app):
    stage.desk.drag(app, note(0), app, note(2))
    app.expect_line("notes: Water the fern, Post the letter, Feed the cat")
    stage.desk.drag(app, BUTTON, app, note(0))
    app.expect_line("notes: Hello from GTK, Water")
    stage.desk.drag(app, note(1), app, TRAY)
    app.expect_line("tray: Water the fern")


def test_keys_drag_between_adopted_widgets_and_the_list(stage, app):
    stage.desk.type_key("space", "Tab", "Return")
    app.expect_line("tray: Hello from GTK")
    stage.desk.type_key("Tab", "Down", "space", "Down", "space")
    app.expect_line("notes: Feed the cat, Post the letter, Water the fern")
    stage.desk.type_key("Tab", "Return")
    app.expect_line("clicked")


def test_keys_that_come_before_the_first_frame_drag_as_later_ones_do(x11):
    switch = Path(x11.file("busy"))
    settings = x11.preload("slow_to_open") | {"HELD_UP_IF": str(switch)}
    app = x11.desk.open([built("Host"), "embedding"], "Host", (930, 60), **settings)
    app.expect_line("held up")
    x11.desk.type_key("space", "Tab", "Return", "Tab", "Down", "space", "Down", "space")
    switch.unlink()
    app.expect_line("tray: Hello from GTK")
    app.expect_line("notes: Feed the cat, Post the letter, Water the fern")


def test_a_drag_goes_to_the_innermost_widget_that_wants_it(stage, host):
    files = stage.gtk3(stock={"uris": [Path(stage.file("a.bin")).as_uri()]})
    text = stage.gtk3(stock={"text": "foreign"})
    stage.desk.drag(files, stage.TOP, host, INNER)
    # A source on X11 may skip the last move of a pixel.
    assert host.expect_line("inner: a.bin") in ("inner: a.bin at 40, 140", "inner: a.bin at 41, 140")
    files.expect("ended")
    stage.desk.drag(text, stage.TOP, host, INNER)
    host.expect_line("outer: foreign")
    text.expect("ended")
    stage.desk.drag(host, button(0), host, INNER)
    host.expect_line("outer: button 0")
    assert host.lines("over outer") == ["over outer: true", "over outer: false"] * 2


def test_a_drop_that_comes_before_its_items_are_known_goes_to_the_widget_that_wants_it(stage, host):
    link = stage.file("link", "")
    source = stage.gtk3(offer={"text/x-moz-url": link, "text/plain": stage.file("text", "late")}, gate="gate")
    stage.desk.drag(source, stage.TOP, host, INNER)
    stage.file("gate")
    host.expect_line("outer: late")


def test_a_flick_goes_to_the_widget_that_wants_it(stage, host):
    stage.desk.flick(stage.gtk3(stock={"text": "foreign"}).at(*stage.TOP), host.at(*INNER), seconds=0.6)
    host.expect_line("outer: foreign")


def test_a_flick_that_is_over_before_a_busy_app_sees_it_is_dropped_where_it_ended(stage, host):
    stage.desk.move(host.at(*button(0)))
    with host.frozen():
        stage.desk.flick(host.at(*button(0)), host.at(*INNER))
        stage.desk.move((100, 700))
    host.expect_line("outer: button 0")


def test_the_host_can_destroy_its_window_as_a_drag_leaves(stage):
    host = stage.desk.open([built("Host"), "close"], "Host", (930, 60), **POISONING_FREED_MEMORY)
    stage.desk.lift(stage.gtk3(stock={"text": "foreign"}), stage.TOP)
    stage.desk.glide(host.at(*OUTER))
    stage.desk.jiggle_until("the drag to enter", lambda: host.lines("over outer"))
    stage.desk.move(host.at(*NATIVE))
    # On X11, GTK 3 skips a move that comes while it waits for the answer to the last.
    stage.desk.jiggle_until("the drag to leave", lambda: host.lines("over outer: false"))
    assert host.exit_status() == 0


def test_drags_cross_to_and_from_the_hosts_own_gtk_controllers(stage, host):
    stage.desk.drag(host, NATIVE, host, OUTER)
    host.expect_line("outer: native")
    stage.desk.drag(host, INNER, host, NATIVE)
    host.expect_line("native: from inner")
    # A widget that only gives drags hides no target around it.
    stage.desk.lift(host, button(1))
    stage.desk.move(host.at(*button(3)))
    seen = len(host.lines("hovering at 0,"))
    stage.desk.jiggle_until("GTK's target to answer", lambda: len(host.lines("hovering at 0,")) > seen + 3)
    stage.desk.button(is_down=False)
    host.expect_line("native: button 1")


def test_destroying_a_widget_releases_its_closures_even_after_a_drag(stage, host):
    assert len(host.lines("released")) == 1, "a widget made from a view, and thrown away, lets the view go"
    stage.desk.drag(host, button(0), host, OUTER)
    host.expect_line("outer: button 0")
    stage.desk.click(host.at(*button(0)))
    host.expect_line("released", 2)
    stage.desk.wait_until_still()
    stage.desk.drag(host, button(0), host, OUTER)
    host.expect_line("outer: button 1")


def test_the_wheel_scrolls_over_adopted_widgets_and_the_app_closes_cleanly(x11):
    host = x11.desk.open([built("Host")], "Host", (930, 60))
    x11.desk.drag(host, button(2), host, OUTER)
    x11.desk.move(host.at(*button(2)))
    x11.desk.turn_wheel(3)
    host.expect_line("scrolled")
    x11.desk.run("wmctrl", "-c", "Host")
    assert host.exit_status() == 0


@pytest.mark.parametrize("arguments", [[], ["drain"]])
def test_the_main_queue_runs_whether_or_not_the_host_drains_it(x11, arguments):
    host = x11.desk.open([built("Host"), *arguments], "Host", (930, 60))
    host.expect_line("main actor ran")
    x11.desk.drag(x11.gtk3(stock={"text": "foreign"}), x11.TOP, host, OUTER)
    host.expect_line("outer: foreign")


def test_a_click_anywhere_in_the_window_cancels_a_drag_by_keyboard(stage, host):
    stage.desk.type_key("Tab", "space", "Tab")
    host.expect_line("over outer: true")
    stage.desk.click(host.at(*NATIVE))
    host.expect_line("over outer: false")
    assert not host.lines("outer: button")


def test_an_adopted_text_view_keeps_its_keys(x11):
    host = x11.desk.open([built("Host"), "text"], "Host", (930, 60))
    x11.desk.type_key("a", "space", "Control_L+a", "Control_L+c", "Right", "Control_L+v")
    host.expect_line("text: [a a ]")
