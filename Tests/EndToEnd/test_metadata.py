"""What leans on the layout of class metadata holds when the optimiser has been over it, too."""

import os
import subprocess

import pytest

from rig.desk import ROOT, built


def optimised(product):
    command = ["swift", "build", "--configuration", "release", "--product", product]
    subprocess.run(command, cwd=ROOT, check=True)
    return ROOT / ".build/release" / product


@pytest.mark.parametrize("build", [built, optimised])
def test_an_apps_subclasses_are_seen_as_they_are(build, tmp_path):
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path), "CFFIXED_USER_HOME": str(tmp_path)}
    output = subprocess.check_output([build("MetadataProbe")], env=environment, text=True)
    assert dict(line.split(": ") for line in output.splitlines()) == {
        "a table reorders": "false true",
        "a collection reorders": "false true",
        "a row's height": "30 90",
        "an item's top": "0 70",
        "a header's initializer": "Fruit",
        "a delegate's initializer": "its own",
        "the documents": f"{tmp_path}/dragkit/apps/org.example.probe/Documents",
    }
