"""Makes many real drags in a row, and fails if one is lost or if memory or descriptors grow.

Usage: soak.py [COUNT] [x11 | sway]
The drags take turns: DragKit to DragKit, within one window, to GTK 3, and from GTK 3.
"""

import sys
from pathlib import Path

from rig.wayland import SwayDesk
from rig.x11 import X11Desk
from stage import Stage

COUNT = next((int(word) for word in sys.argv if word.isdigit()), 1000)
ALLOWED_GROWTH_KB = 4096


def usage(program):
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(status.partition("RssAnon:")[2].split()[0]), len(program.descriptors())


with SwayDesk() if "sway" in sys.argv else X11Desk() as desk:
    stage = Stage(desk)
    first, second, peer = (
        stage.probe({"text": "ours"}),
        stage.probe(),
        stage.gtk3(stock={"text": "theirs"}, take="text"),
    )
    routes = [(first, second, "ours"), (first, first, "ours"), (first, peer, "ours"), (peer, second, "theirs")]
    samples = []
    for number in range(1, COUNT + 1):
        source, target, text = routes[number % len(routes)]
        for program in (source, target):
            program.forget()
        stage.drag(source, target)
        assert target.expect("taken" if target is peer else "loaded")["text"] == text
        source.expect("ended" if source is peer else "didTransfer")
        assert not stage.problems()
        if number % (COUNT // 5) == 0:
            desk.wait_until_still()
            samples.append([usage(program) for program in (first, second)])
            print(f"{number:5} drags: (private kB, descriptors) {samples[-1]}", flush=True)

for (early_memory, early_count), (memory, count) in zip(samples[0], samples[-1], strict=True):
    assert memory - early_memory < ALLOWED_GROWTH_KB and count <= early_count, "memory or descriptors grew"
print(f"All {COUNT} drags arrived.")
