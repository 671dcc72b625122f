"""Holds the package to its layers, and the small product to what a GTK app needs."""

import json
import re
import subprocess

import pytest

from rig.desk import ROOT

LAYERS = ["C", "Data", "Core", "GTK", "Toolkit", "Frameworks", "Facades"]
# What an adopted widget needs. Each addition is a cost to every GTK app's build.
CORE = "CDeflate CGIO CGTK CJPEG CLCMS System Items Wire Geometry Pixels Views Sessions Rows Crossing"
SMALL_PRODUCT = f"{CORE} CX11 CRunLoop CPropertyLists Desktop GTK"


@pytest.fixture(scope="module")
def described(tmp_path_factory):
    command = ["swift", "package", "--scratch-path", tmp_path_factory.mktemp("scratch"), "describe", "--type", "json"]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


@pytest.fixture(scope="module")
def targets(described):
    return {target["name"]: target for target in described["targets"]}


def modules(names):
    return {f"DragKit{name}" for name in names.split()}


def built_for(name, targets):
    """Returns a target, with all that must be built for it."""
    found, waiting = set(), {name}
    while waiting:
        found |= waiting
        waiting = {used for user in waiting for used in targets[user].get("target_dependencies", [])} - found
    return found


def sources(target):
    return [path.read_text() for path in (ROOT / target["path"]).rglob("*.swift")]


def library(targets):
    return [target for target in targets.values() if target["path"].startswith("Sources/")]


def layer(target):
    return target["path"].split("/")[1]


def test_the_small_product_has_only_what_an_adopted_widget_needs(targets):
    assert built_for("DragKitGTK", targets) == modules(SMALL_PRODUCT)


def test_a_gtk_apps_tests_add_only_the_driver(targets):
    assert built_for("DragKitTesting", targets) == modules(f"{CORE} Testing")


def test_the_gtk_sample_needs_only_the_small_product(targets):
    assert built_for("PlainGTK", targets) == modules(f"{SMALL_PRODUCT} SampleGTK") | {"PlainGTK"}


def test_no_other_module_of_the_library_builds_a_framework_or_needs_zbar(targets):
    optional = {each["name"] for each in library(targets) if layer(each) == "Frameworks"} | {"DragKitCZBar"}
    others = {each["name"] for each in library(targets)} - optional
    assert "MapKit" in optional
    assert {name for name in others if built_for(name, targets) & optional} == set()


@pytest.mark.parametrize(
    ("name", "beneath"), [("Contacts", set()), ("CoreLocation", {"Contacts"}), ("MapKit", {"Contacts", "CoreLocation"})]
)
def test_contacts_and_places_need_only_items(targets, name, beneath):
    """The Xcode tool's `Framework` has the same list of what is beneath each."""
    assert built_for(name, targets) == {name} | beneath | built_for("DragKitItems", targets)


def test_every_product_and_target_names_all_beneath_it(described, targets):
    """SwiftPM would otherwise leave an app's code stale when an update changes a class behind a facade."""
    named = {name: target.get("target_dependencies", []) for name, target in targets.items()}
    named |= {
        f"the product {product['name']}": product["targets"]
        for product in described["products"]
        if "library" in product["type"]
    }
    assert "DragKitLists" in named["the product UIKit"]
    unnamed = {
        (user, beneath)
        for user, names in named.items()
        for name in names
        for beneath in built_for(name, targets)
        if beneath not in names and targets[beneath]["type"] != "system-target"
    }
    assert unnamed == set()


def test_no_module_depends_on_a_higher_layer(targets):
    upward = [
        (target["name"], used)
        for target in library(targets)
        for used in target.get("target_dependencies", [])
        if layer(target) in LAYERS and LAYERS.index(layer(targets[used])) > LAYERS.index(layer(target))
    ]
    assert upward == []


def test_a_module_imports_only_what_the_manifest_gives_it(targets):
    """SwiftPM would let it import any module that happens to have been built."""
    imports = {
        (target["name"], module)
        for target in library(targets)
        for source in sources(target)
        for module in re.findall(r"^[^/\n]*\bimport (\w+)$", source, re.MULTILINE)
        if module in targets
    }
    assert ("DragKitDesktop", "DragKitRows") in imports
    assert {(user, used) for user, used in imports if used not in targets[user]["target_dependencies"]} == set()


def test_only_the_modules_that_apps_import_export_others(targets):
    exporters = {
        target["name"]
        for target in library(targets)
        if layer(target) not in ("Frameworks", "Facades") and any("@_exported" in source for source in sources(target))
    }
    assert exporters == {"DragKitItems", "DragKitTesting"}
