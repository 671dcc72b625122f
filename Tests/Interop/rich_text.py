"""Bold text with a link, to and from a text view of DragKit's."""

from kinds import LINK

BOLD, LINKED = "Grüße", "你好"
MARKUP = f'Rich <b>{BOLD}</b> <a href="{LINK}">{LINKED}</a>'
BLANK = (300, 250)


def bring_in(program, select, start):
    """Has some text selected in a program, drags it to a text view, and checks its styles."""
    # Chromium on X11 does not find a window that opens just after a click in its own.
    note = program.probe(note="")
    select()
    program.lift(start)
    program.desk.hover(note, BLANK)
    program.desk.button(is_down=False)
    arrived = note.expect("note")
    assert (arrived["bold"], arrived["links"]) == (BOLD, {LINK: LINKED}), arrived
    assert arrived["text"].startswith(f"{BOLD} {LINKED}"), arrived
    # The drop is finished just after its text shows. Writer takes no drop again if its own target is killed first.
    program.desk.wait_until_still()


def send_out(program, end):
    note = program.probe(note=MARKUP)
    program.desk.focus(note.at(*BLANK))
    program.desk.type_key("Control_L+a")
    program.drag_to(note, end, start=(20, 18))
