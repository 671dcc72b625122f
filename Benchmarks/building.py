"""How long a new user waits for a first `swift build`, now and with the first release."""

import re
import shutil
import subprocess
import time
from pathlib import Path

from results import Results
from rig.desk import ROOT, Desk

FIRST_RELEASE = "5cac2be"


def unpack_first_app(commit: str, folder: Path) -> Path:
    """Returns the app of a commit's `first-drag.md`, which depends on that commit's library."""
    library, app = folder / "DragKit", folder / "Hello"
    library.mkdir(parents=True)
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["tar", "--extract"], cwd=library, input=archive, check=True)
    manifest, source = re.findall(r"```swift\n(.*?)```", (library / "docs/first-drag.md").read_text(), re.DOTALL)[:2]
    (app / "Sources/Hello").mkdir(parents=True)
    (app / "Package.swift").write_text(re.sub(r"\.package\(.*?\)", '.package(path: "../DragKit")', manifest))
    (app / "Sources/Hello/Hello.swift").write_text(source)
    return app


def clean_builds(desk: Desk, results: Results) -> None:
    apps = {commit: unpack_first_app(commit, desk.folder / commit) for commit in (FIRST_RELEASE, "HEAD")}
    for commit, app in [*apps.items()] * 3:
        shutil.rmtree(app / ".build", ignore_errors=True)
        start = time.monotonic()
        subprocess.run(["swift", "build"], cwd=app, capture_output=True, check=True)
        results.add(f"a clean build at {commit}", time.monotonic() - start)
    results.show("s")
    results.ratio("a clean build at HEAD", f"a clean build at {FIRST_RELEASE}", at_most=1.25)
