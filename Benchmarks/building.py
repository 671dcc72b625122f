"""How long a GTK app's author waits for a first `swift build`, now and with the last release."""

import shutil
import subprocess
import time
from pathlib import Path

from manual import write_package
from results import Results
from rig.desk import ROOT, Desk

RELEASE = "6fc494a"
PRODUCTS = {RELEASE: "DragKit", "HEAD": "DragKitGTK"}


def unpack_first_app(commit: str, folder: Path) -> Path:
    """Returns the app of today's `first-gtk-app.md`, made to depend on the least product that a commit has for it."""
    library, app = folder / "DragKit", folder / "Tasks"
    library.mkdir(parents=True)
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["tar", "--extract"], cwd=library, input=archive, check=True)
    for path in write_package("docs/first-gtk-app.md", app, dependency='path: "../DragKit"'):
        path.write_text(path.read_text().replace("DragKitGTK", PRODUCTS[commit]))
    return app


def clean_builds(desk: Desk, results: Results) -> None:
    apps = {commit: unpack_first_app(commit, desk.folder / commit) for commit in PRODUCTS}
    for commit, app in [*apps.items()] * 3:
        shutil.rmtree(app / ".build", ignore_errors=True)
        start = time.monotonic()
        subprocess.run(["swift", "build"], cwd=app, capture_output=True, check=True)
        results.add(f"a clean build at {commit}", time.monotonic() - start)
    results.show("s")
    results.ratio("a clean build at HEAD", f"a clean build at {RELEASE}", at_most=0.7)
