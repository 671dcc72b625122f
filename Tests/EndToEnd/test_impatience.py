"""Drags by hands that do not wait, between programs that are slow, busy or stopped."""

from rig.desk import built

NOWHERE = (700, 700)


def reach_for(stage, program):
    """Moves to a program's source at a hand's pace. On Wayland a drag that begins at once looks like a refusal."""
    stage.desk.walk(program.at(*stage.TOP), steps=10, pause=0.03)


def test_a_busy_app_gets_its_own_drop_or_an_error_and_never_a_later_drags_data(stage):
    first, app = stage.gtk3(stock={"text": "first"}), stage.probe()
    second = stage.gtk3(stock={"text": "second"})
    stage.hover(first, app)
    with app.frozen():
        stage.desk.button(is_down=False)
        # A press is lost while the first program still holds the pointer.
        reach_for(stage, second)
        stage.desk.lift(second, stage.TOP)
        stage.desk.glide(NOWHERE)
    assert app.expect("failed")["failure"] == "sourceGone"
    assert not app.events("loaded")


def test_a_slow_source_is_still_heard_after_another_drag_has_begun(stage):
    # On Wayland a GTK 3 source gives up its answer when it hears of the next drag.
    first = stage.toolkit("qt", stock={"text": "first"}, gate="gate")
    app = stage.probe()
    second = stage.gtk3(stock={"text": "second"})
    stage.drag(first, app)
    first.expect("asked")
    stage.desk.lift(second, stage.TOP)
    stage.desk.glide(NOWHERE)
    stage.file("gate")
    assert app.expect("loaded")["text"] == "first"


def test_the_drag_after_a_drop_that_is_slow_to_finish_is_the_apps_own(stage):
    app, slow = stage.probe({"text": "ebb"}), stage.gtk3(take="text", finish="never")
    stage.drag(app, slow)
    slow.expect("drop")
    stage.drag(app, app)
    assert app.expect("loaded")["text"] == "ebb"
    assert [event["isLocal"] for event in app.events("enter")][-1]


def test_data_that_is_on_its_way_arrives_whole_though_another_drag_begins(stage):
    item = {"type": "public.utf8-plain-text", "data": stage.file("slow", "whole"), "gate": str(stage.folder / "gate")}
    app, target = stage.probe(drags=[[item], [{"text": "next"}]]), stage.gtk3(take="text")
    stage.drag(app, target)
    app.expect("producing")
    stage.drag(app, app)
    app.expect("didEnd")
    stage.file("gate")
    assert target.expect("taken")["text"] == "whole"
    assert app.expect("didEnd", 2)["operation"] == "copy"


def test_a_target_that_reads_a_drop_and_never_finishes_it_has_taken_it(stage):
    app, target = stage.probe({"text": "ebb"}, silence=1), stage.gtk3(take="text", finish="late")
    stage.drag(app, target)
    assert app.expect("didEnd")["operation"] == "copy"
    app.expect("didTransfer")


def test_the_command_exits_when_its_unfinished_drop_is_overtaken_by_another_drag(sway):
    target = sway.gtk3(take="uris", finish="late")
    command = sway.desk.open([built("dragkit"), "drag", "-x", sway.file("a.txt")], "dragkit drag", (500, 500))
    sway.desk.drag(command, (170, 32), target, sway.BOTTOM)
    target.expect("taken")
    other = sway.gtk3(stock={"text": "other"})
    reach_for(sway, other)
    sway.desk.flick(other.at(*sway.TOP), other.at(*sway.BOTTOM))
    assert command.exit_status() == 0


def test_a_flick_within_a_window_is_dropped(stage):
    app = stage.probe({"text": "ebb"})
    stage.desk.move(app.at(*stage.TOP))
    with app.frozen():
        stage.desk.flick(app.at(*stage.TOP), app.at(*stage.BOTTOM))
    assert app.expect("drop") == {"event": "drop", "x": 200, "y": 100}
    assert app.expect("loaded")["text"] == "ebb"


def test_a_drag_that_enters_with_its_last_move_is_dropped(x11):
    source, app = x11.toolkit("gtk4", stock={"text": "ebb"}), x11.probe()
    x11.desk.lift(source, x11.TOP)
    x11.desk.move(app.at(*x11.BOTTOM))
    app.expect("hover")
    x11.desk.button(is_down=False)
    assert app.expect("loaded")["text"] == "ebb"


def test_quitting_waits_only_so_long_for_a_destination_that_has_stopped(x11):
    item = {"type": "public.utf8-plain-text", "data": x11.file("large", b"a" * 5_000_000)}
    source = x11.probe(item | {"gate": str(x11.folder / "gate")}, silence=1)
    target = x11.probe()
    x11.drag(source, target)
    source.expect("producing")
    with target.frozen():
        x11.file("gate")
        x11.desk.run("wmctrl", "-c", "Window1")
        assert source.exit_status() == 0
    assert target.expect("failed")["failure"] == "sourceGone"


def test_quitting_waits_for_a_destination_that_is_still_working(x11):
    source = x11.probe({"text": "first"}, {"text": "second"}, silence=0.4)
    # That is longer than a source without the direct line is kept, and than this one waits in silence.
    target = x11.probe(pause=2.5)
    x11.drag(source, target)
    target.expect("loaded")
    x11.desk.run("wmctrl", "-c", "Window1")
    assert target.expect("loaded", 2)["text"] == "second"
    assert source.exit_status() == 0


def test_cancelled_drags_leave_no_shared_memory_behind(sway):
    app = sway.probe({"text": "a"})
    sizes = []
    for count in range(1, 13):
        sway.desk.lift(app, sway.TOP)
        sway.desk.glide(NOWHERE)
        sway.desk.wait_until_still()
        sway.desk.button(is_down=False)
        app.expect("didEnd", count)
        sizes.append(app.memory("RssShmem"))
    assert min(sizes[-3:]) - max(sizes[:3]) < 1000


def test_a_busy_target_gets_the_drag_that_was_dropped_on_it_and_not_the_next(x11):
    app, target = x11.probe(drags=[[{"text": "first"}], [{"text": "second"}]]), x11.gtk3(take="text")
    x11.hover(app, target)
    with target.frozen():
        x11.desk.button(is_down=False)
        app.expect_line("dropped on another program")
        x11.desk.lift(app, x11.TOP)
    assert target.expect("taken")["text"] == "first"


def test_an_unfinished_drop_does_not_end_with_the_next_drags_target(x11):
    app = x11.probe({"text": "a"})
    slow, other = x11.gtk3(take="text"), x11.gtk3(take="text")
    x11.hover(app, slow)
    with slow.frozen():
        x11.desk.button(is_down=False)
        app.expect_line("dropped on another program")
        x11.hover(app, other)
        other.kill()
    assert slow.expect("taken")["text"] == "a"
    assert app.expect("didEnd")["operation"] == "copy"


def test_a_drop_that_a_busy_dragkit_app_loads_later_is_taken(sway):
    source, target = sway.probe({"text": "ebb"}), sway.probe()
    other = sway.gtk3(stock={"text": "other"})
    sway.hover(source, target)
    with target.frozen():
        sway.desk.button(is_down=False)
        reach_for(sway, other)
        sway.desk.lift(other, sway.TOP)
        assert source.expect("didEnd")["operation"] == "copy"
    assert target.expect("loaded")["text"] == "ebb"
    source.expect("didTransfer")
