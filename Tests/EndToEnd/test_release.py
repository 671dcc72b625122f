"""Holds this code to the last release: its manual and its exports must compile, and its programs drag with ours.

These need the repository's history, so `make test-released` runs them, and `make test` does not.
"""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from manual import check_compiles, examples, search_paths
from rig.desk import ROOT, built
from rig.waiting import wait_for

RELEASED = ROOT / ".build/released"
TEXT, PDF, LINE = "public.utf8-plain-text", "com.adobe.pdf", "application/x-dragkit-line"

assert (RELEASED / "stamp").exists(), "run these through `make test-released`"
EXAMPLES = examples("README.md", RELEASED) + examples("docs/*.md", RELEASED)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each.name)
def test_the_released_manual_compiles(example, tmp_path):
    check_compiles(example, tmp_path)


@pytest.mark.parametrize("name", ["TwoTables", "ImageWell"])
def test_a_package_that_the_release_exported_compiles(name, tmp_path):
    """It is compiled against the modules that have been built, since SwiftPM would build them all again."""
    package, module = tmp_path / "Package", f"{name}Linux"
    project = RELEASED / f"Examples/Xcode/{name}/{name}.xcodeproj"
    tool = RELEASED / "Tools/Xcode/.build/debug/dragkit-xcode"
    subprocess.run([tool, "export", project, package, "--dragkit", RELEASED], check=True)

    manifest = json.loads(subprocess.check_output(["swift", "package", "dump-package"], cwd=ROOT))
    wanted = set(re.findall(r'product\(name: "(\w+)"', (package / "Package.swift").read_text()))
    assert "UIKit" in wanted
    assert wanted <= {product["name"] for product in manifest["products"]}

    sources = package / "Sources" / module
    (sources / "Resources.swift").write_text("import Foundation\nextension Bundle { static let module = main }\n")
    compiler = ["swiftc", "-swift-version", "5", "-DHAS_RESOURCE_BUNDLE", f"-I{tmp_path}", *search_paths()]
    app = ["-emit-module", "-enable-testing", "-parse-as-library", "-module-name", module, *sources.rglob("*.swift")]
    subprocess.run([*compiler, *app], cwd=tmp_path, check=True)
    subprocess.run([*compiler, "-typecheck", "-parse-as-library", *package.glob("Tests/*/*.swift")], check=True)


class Pair:
    """A source of one version and a destination of the other."""

    def __init__(self, stage, source_program, target_program):
        self.stage = stage
        self.source_program = source_program
        self.target_program = target_program

    def open(self, *items, **script):
        self.source = self.stage.probe(*items, program=self.source_program)
        # GIO then logs each message of the line, which shows that a test used the one that it is about.
        self.target = self.stage.probe(program=self.target_program, env={"G_DBUS_DEBUG": "message"}, **script)

    def drag(self, *items, **script):
        self.open(*items, **script)
        self.stage.drag(self.source, self.target)
        self.target.expect_line("chose the direct line")

    def expect_message(self, member):
        self.target.expect_line(f"member -> '{member}'")

    def slow_item(self):
        """Returns an item that stays half made until there is a file named `gate`."""
        return {"type": TEXT, "data": self.stage.file("slow.txt", "slow"), "gate": str(self.stage.folder / "gate")}

    def loaded(self, count):
        self.target.expect("loaded", count)
        return sorted(self.target.events("loaded"), key=lambda event: event["index"])


@pytest.fixture(params=["released to current", "current to released"])
def pair(request, x11):
    programs = {"released": RELEASED / ".build/debug/Probe", "current": built("Probe")}
    return Pair(x11, *(programs[version] for version in request.param.split(" to ")))


def test_small_items_arrive_with_their_names_and_a_failure_with_its_cause(pair):
    pair.drag({"name": "Öne", "text": "één"}, {"name": "Plan", "type": TEXT, "error": "offline"}, {"text": "three"})
    assert pair.target.expect("enter")["names"] == ["Öne", "Plan", ""]
    assert [event["text"] for event in pair.loaded(2)] == ["één", "three"]
    pair.expect_message("Data")

    failure = pair.target.expect("failed")
    assert (failure["index"], failure["causeCode"]) == (1, 42)
    assert failure["message"].endswith(": offline")
    pair.expect_message("Failed")
    assert "'ProbeDomain', int64 42, 'offline')" in pair.target.expect_line("ProbeDomain")
    pair.source.expect("didTransfer")


def test_an_image_arrives_with_its_types_and_size(pair, x11):
    pair.drag({"image": x11.image()}, load="image")
    entered = pair.target.expect("enter")
    assert entered["types"][0][:2] == ["com.apple.uikit.image", "public.png"]
    assert entered["widths"] == [600]
    assert pair.target.expect("loaded")["height"] == 400


def test_large_data_arrives_through_pipes_after_its_progress(pair, x11):
    contents = os.urandom(20_000_000)
    pair.drag(pair.slow_item() | {"data": x11.file("large", contents)}, load=f"data:{TEXT}")
    assert pair.target.expect("progress")["fraction"] == 0.5
    pair.expect_message("Progress")
    x11.file("gate")
    assert Path(pair.target.expect("loaded")["path"]).read_bytes() == contents
    pair.expect_message("Pipes")


def test_data_of_middling_size_arrives_as_a_stream(pair, x11):
    contents = os.urandom(1_000_000)
    pair.drag({"type": TEXT, "data": x11.file("middling", contents)}, load=f"data:{TEXT}")
    assert Path(pair.target.expect("loaded")["path"]).read_bytes() == contents
    pair.expect_message("Stream")


def test_more_files_arrive_than_may_be_unreleased_at_once(pair, x11):
    """The last ones come only if the source understands `Release`."""
    names = [f"{number}.pdf" for number in range(70)]
    pair.drag(*[{"file": x11.file(name, f"in {name}")} for name in names], load=f"file:{PDF}")
    loaded = pair.loaded(len(names))
    assert [event["name"] for event in loaded] == names
    assert [Path(event["path"]).read_text() for event in loaded] == [f"in {name}" for name in names]
    pair.expect_message("File")
    pair.expect_message("Release")


def test_a_file_keeps_its_built_in_type(pair, x11):
    pair.drag({"file": x11.file("pack.tar")}, load="file:public.data")
    assert Path(pair.target.expect("loaded")["path"]).read_text() == "contents"
    assert pair.target.expect("enter")["types"][0][0] == "public.tar-archive"


def test_a_built_in_type_is_loaded_by_its_identifier(pair, x11):
    markdown = "net.daringfireball.markdown"
    pair.drag({"type": markdown, "data": x11.file("notes", "# hi")}, load=f"data:{markdown}")
    assert Path(pair.target.expect("loaded")["path"]).read_text() == "# hi"


def test_a_file_is_opened_in_place(pair, x11):
    path = x11.file("ü b.pdf")
    pair.drag({"file": path}, load=f"place:{PDF}")
    loaded = pair.target.expect("loaded")
    assert (loaded["path"], loaded["isInPlace"]) == (path, True)
    pair.expect_message("Path")


def test_cancelling_reaches_the_source(pair, x11):
    pair.drag(pair.slow_item())
    x11.desk.expect_colour(pair.target.at(60, 364), (0, 122, 255))
    x11.desk.click(pair.target.at(340, 352))
    assert pair.target.expect("failed")["code"] == 3072
    pair.source.expect("producerCancelled")
    pair.source.expect("didTransfer")


def test_a_proposal_reaches_the_source(pair, x11):
    pair.open({"text": "a"}, proposal="forbidden")
    x11.hover(pair.source, pair.target)
    pair.target.expect_line("chose the direct line")
    pair.expect_message("Propose")
    x11.desk.expect_colour(pair.target.at(200 + 127, 300 - 62 - 10), (142, 142, 147), tolerance=12)
    x11.desk.button(is_down=False)
    assert pair.source.expect("didEnd")["operation"] == "forbidden"


def test_copied_urls_are_pasted(pair, x11):
    urls = ["https://example.org/a%20b", "https://example.org/c"]
    pair.open(*[{"url": url} for url in urls], load="url")
    x11.desk.focus(pair.source.at(*x11.TOP))
    x11.desk.type_key("Control_L+c")
    listing = ["xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"]
    wait_for("the invitation on the clipboard", lambda: LINE.encode() in x11.desk.attempt(*listing))
    x11.desk.focus(pair.target.at(*x11.BOTTOM))
    x11.desk.type_key("Control_L+v")
    pair.target.expect_line("chose the direct line")
    assert [event["url"] for event in pair.loaded(2)] == urls
    pair.expect_message("Data")
