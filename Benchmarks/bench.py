"""Measures DragKit beside plain GTK, Qt and the machine's limit. `docs/performance.md` describes the method.

Usage: bench.py [x11] [sway] [WORK...]
"""

import sys

import responses
import transfers
from results import Results
from rig.wayland import SwayDesk
from rig.x11 import X11Desk

DESKS = {"x11": X11Desk, "sway": SwayDesk}
WORK = {
    "data": transfers.large_data,
    "file": transfers.large_file,
    "gtk": transfers.with_gtk,
    "items": transfers.many_items,
    "photo": transfers.photo,
    "lift": responses.lifting,
    "move": responses.pointer_moves,
    "reorder": responses.reordering,
    "launch": responses.launching,
    "idle": responses.idling,
    "driver": responses.driver,
    "text": responses.texts,
    "snapshots": responses.snapshots,
}


def main(words: list[str]) -> None:
    if unknown := set(words) - DESKS.keys() - WORK.keys():
        sys.exit(f"bench: there is no {min(unknown)!r}; choose from {', '.join([*DESKS, *WORK])}")
    for desk_name in [name for name in DESKS if name in words] or DESKS:
        for work_name in [name for name in WORK if name in words] or WORK:
            print(f"{desk_name}: {work_name}", flush=True)
            with DESKS[desk_name]() as desk:
                WORK[work_name](desk, Results())


if __name__ == "__main__":
    main(sys.argv[1:])
