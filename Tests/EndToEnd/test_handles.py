"""The compiler refuses a GObject that is given to another class's code."""

import re
import subprocess

import pytest

from rig.desk import ROOT, built

CONTEXT = """\
import DragKitCGTK
import DragKitSystem
@testable import DragKitDesktop
@MainActor
func use(window: Object<GtkWindow>, widget: Object<GtkWidget>, drag: Object<GdkDrag>, drop: Object<GdkDrop>) {
"""

# Each right line, with the mistake that is nearest to it.
PAIRS = [
    ("gtk_window_present(window.pointer)", "gtk_window_present(widget.pointer)"),
    ("gtk_window_present(widget.as(GtkWindow.self)?.pointer)", "gtk_window_present(widget.as(GtkBox.self)?.pointer)"),
    ("gtk_widget_unparent(window.base.pointer)", "gtk_box_set_spacing(window.base.pointer, 1)"),
    ("_ = Widget(window.base)", "_ = Widget(drag.base)"),
    ("_ = Object<GtkWidget>(owning: gtk_fixed_new())", "_ = Object<GtkWindow>(owning: gtk_fixed_new())"),
    ("_ = Object<GtkWindow>(checking: widget.raw)", "_ = Object<GtkWindow>(retaining: widget.raw)"),
    ("gdk_drag_drop_done(drag.gdkDrag, 1)", "gdk_drag_drop_done(drop.gdkDrag, 1)"),
    ("gdk_drop_finish(drop.gdkDrop, .copy)", "gdk_drop_finish(drop.pointer, .copy)"),
    ("_ = DragAdapter.outgoingDrag(behind: drop)", "_ = DragAdapter.outgoingDrag(behind: drag)"),
]


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    """The lines in which the compiler finds an error."""
    source = tmp_path_factory.mktemp("handles") / "Casts.swift"
    lines = [*CONTEXT.splitlines(), *(line for pair in PAIRS for line in pair), "}"]
    source.write_text("\n".join(lines))
    headers = subprocess.check_output(["pkg-config", "--cflags-only-I", "gtk4", "gio-unix-2.0"], text=True).split()
    maps = [f"-I{path.parent}" for path in ROOT.glob("Sources/C/**/module.modulemap")]
    # SwiftPM names a package after its folder.
    package = re.sub(r"\W|^\d", "_", ROOT.name.lower())
    options = ["-package-name", package, "-module-cache-path", ROOT / ".build/cache/manual", f"-I{built('Modules')}"]
    command = ["swiftc", "-typecheck", "-swift-version", "6", *options, *maps, *headers, source]
    errors = subprocess.run(command, capture_output=True, text=True).stderr
    print(errors)
    return {lines[int(number) - 1] for number in re.findall(r"Casts\.swift:(\d+):\d+: error", errors)}


@pytest.mark.parametrize(("right", "wrong"), PAIRS)
def test_a_wrong_cast_does_not_compile_and_the_right_one_does(refused, right, wrong):
    assert wrong in refused
    assert right not in refused
