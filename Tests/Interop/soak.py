"""Makes many real drags in a row, and fails if one is lost or if memory or descriptors grow.

Usage: soak.py [COUNT] [x11 | sway]
The drags take turns: DragKit to DragKit, within one window, to GTK 3, from GTK 3, and let go over nothing.
"""

import sys

from rig.wayland import SwayDesk
from rig.x11 import X11Desk
from stage import Stage

COUNT = next((int(word) for word in sys.argv if word.isdigit()), 1000)
ALLOWED_GROWTH_KB = 4096
NOWHERE = (700, 700)


def usage(program):
    return program.memory("RssAnon"), program.memory("RssShmem"), len(program.descriptors())


def drop(stage, source, target, text):
    stage.drag(source, target)
    assert target.expect("loaded" if target.name == "Probe" else "taken")["text"] == text
    source.expect("didTransfer" if source.name == "Probe" else "ended")


def cancel(stage, source):
    stage.desk.lift(source, stage.TOP)
    stage.desk.glide(NOWHERE)
    stage.desk.wait_until_still()
    stage.desk.button(is_down=False)
    assert source.expect("didEnd")["operation"] == "cancel"


with SwayDesk() if "sway" in sys.argv else X11Desk() as desk:
    stage = Stage(desk)
    first = stage.probe({"text": "ours"})
    second = stage.probe()
    peer = stage.gtk3(stock={"text": "theirs"}, take="text")
    turns = [
        lambda: drop(stage, first, second, "ours"),
        lambda: drop(stage, first, first, "ours"),
        lambda: drop(stage, first, peer, "ours"),
        lambda: drop(stage, peer, second, "theirs"),
        lambda: cancel(stage, first),
    ]
    samples = []
    for number in range(1, COUNT + 1):
        for program in (first, second, peer):
            program.forget()
        turns[number % len(turns)]()
        assert not stage.problems()
        if number % (COUNT // 5) == 0:
            desk.wait_until_still()
            samples.append([usage(program) for program in (first, second)])
            print(f"{number:5} drags: (private kB, shared kB, descriptors) {samples[-1]}", flush=True)

for early, late in zip(samples[0], samples[-1], strict=True):
    assert late[0] - early[0] < ALLOWED_GROWTH_KB, "private memory grew"
    assert late[1] - early[1] < ALLOWED_GROWTH_KB, "shared memory grew"
    assert late[2] <= early[2], "descriptors grew"
print(f"All {COUNT} drags ended as they should.")
