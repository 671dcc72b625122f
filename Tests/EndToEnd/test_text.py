"""Text views and fields under real keys and a real pointer."""

from contextlib import closing
from pathlib import Path

import pytest

from rig.desk import built
from rig.waiting import wait_for
from rig.wayland_input_method import InputMethod

BLANK, FIELD, SECURE = (300, 250), (200, 325), (200, 375)
ACCENT = (0, 122, 255)
LINK = "https://example.invalid/tide"
RICH = f'Grüße <b>bold</b> <a href="{LINK}">tide</a>'


# Newer GTKs leave dead keys to a Wayland desktop's own input method, and this desktop runs none.
COMPOSING = {"GTK_IM_MODULE": "simple"}


def cell(column, line=0):
    """Returns the point before a character of a monospaced note."""
    return 5 + 12 * column, 20 + 24 * line


def open_note(stage, markup="", **script):
    return stage.probe(note=markup, isMonospaced="<" not in markup.replace("<br>", ""), **script)


def expect_text(note, text):
    wait_for(f"the note to be {text!r}", lambda: note.events("note") and note.events("note")[-1]["text"] == text)
    return note.events("note")[-1]


def select(desk, note, start, end):
    desk.focus(note.at(*BLANK))
    desk.flick(note.at(*start), note.at(*end))


def test_keys_type_move_select_delete_and_undo(stage):
    note = open_note(stage)
    stage.desk.focus(note.at(*BLANK))
    stage.desk.type_key("Shift_L+a", "b", "space", "c", "d", "Return", "e", "Up", "End", "Shift_L+Left", "BackSpace")
    expect_text(note, "Ab c\ne")
    stage.desk.type_key("Control_L+z", "Home", "Delete")
    expect_text(note, "b cd\ne")


def test_the_insert_key_copies_and_pastes(x11):
    note = open_note(x11)
    x11.desk.focus(note.at(*BLANK))
    x11.desk.type_key("a", "Shift_L+Left", "Control_L+Insert", "End", "Shift_L+Insert")
    expect_text(note, "aa")


def test_a_dead_key_and_a_compose_sequence_type_one_character_each(stage):
    stage.desk.use_international_keyboard()
    note = open_note(stage, env=COMPOSING)
    stage.desk.focus(note.at(*BLANK))
    stage.desk.type_key("dead_acute", "e", "Multi_key", "s", "s", "x")
    expect_text(note, "éßx")
    assert [each["text"] for each in note.events("note")] == ["é", "éß", "éßx"]


@pytest.mark.parametrize("env", [{}, {"GTK_A11Y": "none"}], ids=["accessible", "inaccessible"])
def test_what_a_wayland_input_method_types_arrives(sway, env):
    with closing(InputMethod(Path(sway.desk.env["WAYLAND_DISPLAY"]))) as method:
        note, other = open_note(sway, env=env), sway.probe()
        # sway 1.7 tells a program of the input method only when the keyboard next enters its window.
        sway.desk.focus(note.at(*FIELD))
        sway.desk.wait_until_still()
        sway.desk.focus(other.at(*sway.BOTTOM))
        other.expect("click")
        sway.desk.focus(note.at(*FIELD))

        def type_in(control):
            sway.desk.focus(note.at(*control))
            # The frame that shows the caret is also the one that gives screen readers the control.
            sway.desk.wait_until_still()
            method.commit("漢")
            sway.desk.type_key("Return")

        type_in(BLANK)
        expect_text(note, "漢\n")
        for count, field in enumerate([SECURE, FIELD], 1):
            type_in(field)
            assert note.expect("return", count)["text"] == "漢"


def test_a_dead_key_is_given_up_when_the_pointer_goes_to_another_control(stage):
    stage.desk.use_international_keyboard()
    note = open_note(stage, env=COMPOSING)
    stage.desk.focus(note.at(*BLANK))
    stage.desk.type_key("dead_acute")
    stage.desk.click(note.at(*FIELD))
    stage.desk.type_key("e", "Return")
    assert note.expect("return")["text"] == "e"
    stage.desk.click(note.at(*BLANK))
    stage.desk.type_key("a")
    expect_text(note, "a")


def test_keys_that_follow_a_paste_at_once_come_after_it(stage):
    source = open_note(stage, "pasted")
    stage.desk.focus(source.at(*BLANK))
    stage.desk.type_key("Control_L+a", "Control_L+x")
    expect_text(source, "")
    target = open_note(stage)
    stage.desk.focus(target.at(*FIELD))
    with target.frozen():
        stage.desk.type_key("a", "Control_L+v", "b", "Return")
    assert target.expect("return")["text"] == "apastedb"


def test_selected_text_moves_within_its_view_at_a_caret_and_one_undo_takes_it_back(stage):
    note = open_note(stage, "one two three<br>four")
    select(stage.desk, note, cell(4), cell(8))
    stage.desk.lift(note, cell(6))
    # A screenshot of sway has the pointer in it, so that stays low on the line.
    stage.desk.hover(note, (cell(2)[0], 54))
    stage.desk.expect_colour(note.at(cell(2)[0] - 1, 36), ACCENT)
    stage.desk.button(is_down=False)
    expect_text(note, "one three\nfotwo ur")
    stage.desk.type_key("Control_L+z")
    expect_text(note, "one two three\nfour")


def test_ctrl_copies_text_within_its_view(stage):
    note = open_note(stage, "one two")
    select(stage.desk, note, cell(4), cell(7))
    stage.desk.key("Control_L", is_down=True)
    stage.desk.drag(note, cell(5), note, cell(0))
    expect_text(note, "twoone two")
    stage.desk.key("Control_L", is_down=False)


@pytest.mark.parametrize(("is_down_at_drop", "expected"), [(True, "twoone two"), (False, "twoone ")])
def test_ctrl_counts_at_the_moment_of_the_drop(x11, is_down_at_drop, expected):
    note = open_note(x11, "one two")
    select(x11.desk, note, cell(4), cell(7))
    x11.desk.key("Control_L", is_down=not is_down_at_drop)
    x11.desk.lift(note, cell(5))
    x11.desk.hover(note, cell(0))
    x11.desk.key("Control_L", is_down=is_down_at_drop)
    x11.desk.button(is_down=False)
    expect_text(note, expected)


def test_a_flick_straight_after_selecting_moves_the_text(stage):
    note = open_note(stage, "one two")
    select(stage.desk, note, cell(4), cell(7))
    stage.desk.flick(note.at(*cell(5)), note.at(*cell(0)), seconds=0.4)
    expect_text(note, "twoone ")


def test_rich_text_goes_whole_to_another_dragkit_app(stage):
    picture = stage.desk.run("base64", "-w0", stage.image(size="30x20")).decode()
    source = open_note(stage, f'{RICH}<img src="data:image/png;base64,{picture}">')
    target = open_note(stage)
    stage.desk.focus(source.at(*BLANK))
    stage.desk.type_key("Control_L+a")
    stage.desk.drag(source, cell(1), target, BLANK)
    arrived = expect_text(target, "Grüße bold tide\ufffc")
    assert (arrived["bold"], arrived["links"], arrived["pictures"]) == ("bold", {LINK: "tide"}, [30])
    assert target.lines("loaded org.dragkit.rich-text")
    assert not source.events("note")


def test_another_programs_html_arrives_with_its_styles(stage):
    offer = {"text/html": stage.file("markup", RICH), "text/plain": stage.file("plain", "plain")}
    source, note = stage.gtk3(offer=offer), open_note(stage)
    stage.desk.drag(source, stage.TOP, note, BLANK)
    arrived = expect_text(note, "Grüße bold tide")
    assert (arrived["bold"], arrived["links"]) == ("bold", {LINK: "tide"})


def test_another_program_gets_plain_text(stage):
    note, target = open_note(stage, RICH), stage.gtk3(take="text")
    stage.desk.focus(note.at(*BLANK))
    stage.desk.type_key("Control_L+a")
    stage.desk.drag(note, cell(1), target, stage.TOP)
    assert target.expect("taken")["text"] == "Grüße bold tide"


def test_a_picture_file_held_at_the_edge_scrolls_the_text_and_lands_at_its_end(stage):
    source = stage.gtk3(stock={"uris": [Path(stage.image()).as_uri()]})
    note = open_note(stage, "line<br>" * 39 + "end")
    stage.desk.lift(source, stage.TOP)
    stage.desk.hover(note, (300, 294))
    note.expect("scrolledToEnd")
    stage.desk.button(is_down=False)
    assert expect_text(note, "line\n" * 39 + "end\ufffc")["pictures"] == [600]


def test_a_click_on_a_link_opens_it(x11):
    opened = x11.folder / "opened"
    opener = x11.file("opener", f'#!/bin/sh\necho "$1" > {opened}.new && mv {opened}.new {opened}\n')
    Path(opener).chmod(0o755)
    x11.file("../.local/share/applications/opener.desktop", f"[Desktop Entry]\nType=Application\nExec={opener} %u\n")
    x11.file("../.config/mimeapps.list", "[Default Applications]\nx-scheme-handler/https=opener.desktop\n")
    note = open_note(x11, f'<a href="{LINK}">tide table</a>', isReadOnly=True)
    x11.desk.click(note.at(*cell(1)))
    wait_for("the link to be opened", opened.exists)
    assert opened.read_text() == LINK + "\n"


@pytest.fixture
def letter(stage):
    host = stage.desk.open([built("Host"), "letter"], "Host", (930, 60))
    stage.desk.wait_until_still()
    return host


def test_a_hosts_text_view_takes_files_and_pictures_where_they_are_dropped(stage, letter):
    files = stage.gtk3(stock={"uris": [Path(stage.file("a.bin")).as_uri()]})
    stage.desk.drag(files, stage.TOP, letter, (18, 55))
    letter.expect_line("text: [😀ne/t<a.bin>wo/three]")
    files.expect("ended")
    stage.desk.drag(stage.probe({"image": stage.image()}), stage.TOP, letter, (300, 300))
    letter.expect_line("text: [😀ne/t<a.bin>wo/three<600>]")
    assert len(letter.lines("text: ")) == 3, "GTK must not insert a path as well"


def test_a_hosts_text_view_keeps_its_own_drags_and_drops_of_text(stage, letter):
    stage.desk.focus(letter.at(300, 300))
    stage.desk.flick(letter.at(1, 55), letter.at(54, 55))
    stage.desk.flick(letter.at(27, 55), letter.at(300, 300), seconds=0.8)
    letter.expect_line("text: [😀ne//threetwo]")
    stage.desk.flick(stage.gtk3(stock={"text": "!"}).at(*stage.TOP), letter.at(300, 300), seconds=0.8)
    letter.expect_line("text: [😀ne//threetwo!]")
