"""Measures DragKit beside plain GTK, Qt and the machine's limit. `docs/performance.md` describes the method.

Usage: bench.py [x11] [sway] [WORK...]
"""

import sys

import building
import command
import driven
import formats
import lists
import pictures
import responses
import transfers
import values
import views
from results import Results
from rig.wayland import SwayDesk
from rig.x11 import X11Desk

DESKS = {"x11": X11Desk, "sway": SwayDesk}
WORK = {
    "data": transfers.large_data,
    "file": transfers.large_file,
    "gtk": transfers.with_gtk,
    "items": transfers.many_items,
    "values": values.many_values,
    "kinds": values.kinds_of_value,
    "paste": values.pasted_values,
    "files-in": values.dropped_files,
    "files-out": values.dragged_files,
    "photo": transfers.photo,
    "lift": responses.lifting,
    "move": responses.pointer_moves,
    "launch": responses.launching,
    "command-launch": responses.launching_the_command,
    "save": command.saving_many_files,
    "save-trees": command.saving_trees_and_films,
    "print": command.printing,
    "idle": responses.idling,
    "reorder": views.reordering,
    "listview": lists.list_view,
    "listbox": lists.list_box,
    "flowbox": lists.flow_box,
    "selected": lists.selected_widgets,
    "picture": views.resizing_a_photo,
    "typing": views.typing,
    "constraints": views.constraints,
}
# The display has no part in these, so they run beside the first one only.
WORK_ON_ANY_DESK = {
    "driver": driven.whole_drag,
    "text": driven.texts,
    "snapshots": driven.snapshots,
    "placeholders": driven.placeholders,
    "rows": driven.reorders,
    "outlines": lists.outlines,
    "selections": lists.selections,
    "edits": lists.edits,
    "collection": driven.collection_moves,
    "forms": driven.forms,
    "pools": driven.pools,
    "png": pictures.encoding_a_photo,
    "drawings": pictures.encoding_drawings,
    "decoding": pictures.decoding,
    "editing": pictures.editing,
    "richtext": formats.rich_text,
    "labels": formats.labels,
    "vcards": formats.vcards,
    "build": building.clean_builds,
}


def main(words: list[str]) -> None:
    all_work = WORK | WORK_ON_ANY_DESK
    if unknown := set(words) - DESKS.keys() - all_work.keys():
        sys.exit(f"bench: there is no {min(unknown)!r}; choose from {', '.join([*DESKS, *all_work])}")
    desk_names = [name for name in DESKS if name in words] or [*DESKS]
    for desk_name in desk_names:
        for work_name in [name for name in all_work if name in words] or all_work:
            if work_name in WORK_ON_ANY_DESK and desk_name != desk_names[0]:
                continue
            print(f"{desk_name}: {work_name}", flush=True)
            with DESKS[desk_name]() as desk:
                all_work[work_name](desk, Results())


if __name__ == "__main__":
    main(sys.argv[1:])
