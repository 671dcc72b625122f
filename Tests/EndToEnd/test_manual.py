import json
import re
import subprocess

import pytest

from manual import examples
from rig.desk import ROOT, built

PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


@pytest.fixture(scope="module")
def search_paths():
    headers = subprocess.check_output(
        ["pkg-config", "--cflags-only-I", "gtk4", "gio-unix-2.0", "libxml-2.0"], text=True
    ).split()
    maps = [f"-I{path.parent}" for path in ROOT.glob("[A-Z]*/DragKit*/**/module.modulemap")]
    return [f"-I{built('Modules')}", "-module-cache-path", ROOT / ".build/cache/manual", *maps, *headers]


@pytest.mark.parametrize("example", examples("README.md") + examples("docs/*.md"), ids=lambda each: each.name)
def test_the_code_compiles(example, search_paths, tmp_path):
    if example.code.startswith("// swift-tools-version"):
        (tmp_path / "Package.swift").write_text(example.code)
        subprocess.run(["swift", "package", "dump-package"], cwd=tmp_path, check=True, stdout=subprocess.DEVNULL)
        return
    (tmp_path / "Example.swift").write_text(example.context + example.code)
    options = ["-parse-as-library"] if re.search("@main|@Test", example.code) else []
    command = ["swiftc", "-typecheck", "-swift-version", "6", "-warnings-as-errors", *options, *search_paths]
    subprocess.run([*command, tmp_path / "Example.swift"], check=True)


def test_the_readme_opens_with_both_calls_in_ten_lines():
    code = examples("README.md")[0].code
    assert "draggable" in code and "dropDestination" in code
    assert len(code.splitlines()) <= 10


def test_the_reference_builds_with_no_warning():
    subprocess.run([ROOT / "Scripts/build-docs"], cwd=ROOT, check=True)


def test_each_link_leads_somewhere():
    links = [page.parent / link for page in PAGES for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())]
    assert links and [link for link in links if not link.exists()] == []


def test_public_symbols_have_doc_comments(search_paths, tmp_path):
    """Enum cases may rest on their type's comment, and overrides and witnesses on what they implement."""
    target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["target"]["triple"]
    for module in ("System", "Items", "Views", "Sessions", "Crossing", "Lists", "Text", "Desktop", "Testing"):
        options = ["-module-name", f"DragKit{module}", "-target", target, "-output-dir", tmp_path]
        skips = ["-skip-synthesized-members", "-skip-protocol-implementations"]
        subprocess.run(["swift", "symbolgraph-extract", *options, *skips, *search_paths], check=True)
    graphs = [json.loads(path.read_text()) for path in tmp_path.glob("*.json")]
    links = [link for graph in graphs for link in graph["relationships"]]
    heirs = {
        link["source"]
        for link in links
        if link["kind"] in ("overrides", "defaultImplementationOf") or "sourceOrigin" in link
    }
    symbols = [each for graph in graphs for each in graph["symbols"] if "location" in each]
    bare = [each for each in symbols if "docComment" not in each and each["identifier"]["precise"] not in heirs]
    assert len(symbols) > 1000
    assert [".".join(each["pathComponents"]) for each in bare if each["kind"]["identifier"] != "swift.enum.case"] == []
