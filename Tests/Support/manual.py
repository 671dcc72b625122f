"""The Swift code in the README and the manual.

A comment just before a block can give it hidden context (`<!-- given ... -->`), or say why it is `not compiled`.
"""

import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from rig.desk import ROOT, built

BLOCK = re.compile(r"(?:<!-- (given\n|not compiled)((?:(?!-->).)*)-->\n)?```swift\n(.*?)```", re.DOTALL)

NAMED_FILE = re.compile(r"^`([^`\n]+)`:\n\n```\w+\n(.*?)```", re.DOTALL | re.MULTILINE)


@dataclass
class Example:
    name: str
    context: str
    code: str


def examples(pattern, root=ROOT):
    """Returns the blocks that should compile, from the pages whose path matches."""
    return [
        Example(f"{page.name}-{number}", context, code)
        for page in sorted(root.glob(pattern))
        for number, (kind, context, code) in enumerate(BLOCK.findall(page.read_text()), 1)
        if kind != "not compiled"
    ]


def write_package(page: str, folder: Path, dependency: str) -> list[Path]:
    """Writes the files that a page has its reader make, and returns them. `dependency` says where DragKit is."""
    files = {folder / name: text for name, text in NAMED_FILE.findall((ROOT / page).read_text())}
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(re.sub(r"\.package\(url.*?\)", lambda _: f".package({dependency})", text))
    return list(files)


@cache
def search_paths():
    """Returns the options with which the compiler finds the modules that have been built."""
    headers = subprocess.check_output(
        ["pkg-config", "--cflags-only-I", "gtk4", "gio-unix-2.0", "gumbo"], text=True
    ).split()
    maps = [f"-I{path.parent}" for part in ("Sources", "Examples") for path in ROOT.glob(f"{part}/**/module.modulemap")]
    return [f"-I{built('Modules')}", "-module-cache-path", ROOT / ".build/cache/manual", *maps, *headers]


def check_compiles(example, folder):
    if example.code.startswith("// swift-tools-version"):
        (folder / "Package.swift").write_text(example.code)
        subprocess.run(["swift", "package", "dump-package"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return
    # The samples have the module that the manual has its readers make.
    source = (example.context + example.code).replace("import CGTK", "import DragKitSampleGTK")
    (folder / "Example.swift").write_text(source)
    options = ["-parse-as-library"] if re.search("@main|@Test", example.code) else []
    command = ["swiftc", "-typecheck", "-swift-version", "6", "-warnings-as-errors", *options, *search_paths()]
    subprocess.run([*command, folder / "Example.swift"], check=True)
