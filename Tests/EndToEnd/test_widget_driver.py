"""The test driver on real GTK widgets. Those tests are in Swift, and are run here because they need a display."""

import re
import subprocess

from rig.desk import built


def test_the_swift_tests_of_real_widgets_pass(stage):
    command = [built("DragKitPackageTests.xctest"), "--testing-library", "swift-testing", "--filter", "WidgetTests"]
    env = stage.desk.env | {"DRAGKIT_DEBUG": "0", "G_DEBUG": "fatal-criticals"}
    run = subprocess.run(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=300)
    report = "\n".join(line for line in run.stdout.splitlines() if not line.endswith("started."))
    assert run.returncode == 0 and re.search(r"run with [1-9]\d* tests.* passed", report), report
    assert "-WARNING" not in report, report
