"""Does what a new user would, outside the checkout: follows the manual's first pages, and unpacks the command.

Usage: new_user.py PACKAGE.deb
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from manual import examples, write_package
from rig.desk import ROOT
from rig.wayland import SwayDesk
from rig.x11 import X11Desk
from stage import Stage

ITEMS_ONLY = """import DragKitItems
print(try await NSItemProvider(object: "hi" as NSString).loadObject(ofClass: String.self), UTType.png.identifier)
"""


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout.strip()


def environment_without(folder, *libraries):
    """Returns an environment in which pkg-config knows of every library but these."""
    folder.mkdir()
    for place in reversed(output("pkg-config", "--variable", "pc_path", "pkg-config").split(":")):
        for known in Path(place).glob("*.pc"):
            if known.stem not in libraries:
                (folder / known.name).write_bytes(known.read_bytes())
    return os.environ | {"PKG_CONFIG_LIBDIR": str(folder)}


def build(folder, manifest, source, env):
    (folder / "Sources/Hello").mkdir(parents=True)
    (folder / "Package.swift").write_text(manifest)
    (folder / "Sources/Hello/Hello.swift").write_text(source)
    output("swift", "build", cwd=folder, env=env)
    return folder / ".build/debug/Hello"


def try_the_library(home):
    output("git", "clone", "--quiet", "--bare", ROOT, home / "DragKit.git")
    output("git", "update-ref", "refs/heads/main", "HEAD", cwd=home / "DragKit.git")
    manifest, source = (each.code for each in examples("docs/first-drag.md")[:2])
    manifest = re.sub('url: ".*?"', f'url: "{(home / "DragKit.git").as_uri()}"', manifest)

    program = build(home / "Hello", manifest, source, environment_without(home / "no-zbar", "zbar"))
    for desk in (X11Desk(), SwayDesk()):
        with desk:
            stage, hello = Stage(desk), desk.open([program], "Hello", (930, 60))
            desk.drag(stage.gtk3(stock={"text": "there and back"}), stage.TOP, hello, (160, 100))
            hello.expect_line("loaded")
            peer = stage.gtk3(take="text")
            desk.drag(hello, (160, 100), peer, stage.TOP)
            assert peer.expect("taken")["text"] == "there and back"
            print(f"The first page's app took text and gave it back on {type(desk).__name__}.")

    manifest = manifest.replace('["DragKit"]', '[.product(name: "DragKitItems", package: "DragKit")]')
    program = build(home / "Items", manifest, ITEMS_ONLY, environment_without(home / "no-gtk", "zbar", "gtk4"))
    assert output(program) == "hi public.png" and "libgtk" not in output("ldd", program)
    print("DragKitItems works without GTK.")


def try_the_gtk_app(home):
    app, repository = home / "Tasks", (home / "DragKit.git").as_uri()
    write_package("docs/first-gtk-app.md", app, dependency=f'url: "{repository}", branch: "main"')
    output("swift", "build", cwd=app, env=environment_without(home / "no-gumbo", "zbar", "gumbo"))
    for desk in (X11Desk(), SwayDesk()):
        with desk:
            stage, tasks = Stage(desk), desk.open([app / ".build/debug/Tasks"], "Tasks", (930, 60))
            peer = stage.gtk3(take="text")
            desk.drag(tasks, (160, 10), tasks, (160, 120))
            desk.wait_until_still()
            desk.drag(tasks, (160, 10), peer, stage.TOP)
            assert peer.expect("taken")["text"] == "Water the fern"
            print(f"The first GTK app moved a row and gave the next away on {type(desk).__name__}.")


def try_the_command(home, package):
    output("dpkg-deb", "--extract", package, home / "root")
    command = home / "root/usr/bin/dragkit"
    assert not re.search("swift|Foundation|dispatch|not found", output("ldd", command))
    assert "libgtk-4-1" in output("dpkg-deb", "--field", package, "Depends")
    assert (home / "root/usr/share/man/man1/dragkit.1.gz").exists()
    for desk in (X11Desk(), SwayDesk()):
        with desk:
            stage, saved = Stage(desk), desk.folder / "saved"
            saved.mkdir()
            image, peer = Path(stage.image()), stage.gtk3(take="uris")
            source = desk.open([command, "drag", image], "dragkit drag", (500, 500), PATH="")
            target = desk.open([command, "drop", "--and-exit", saved], "dragkit drop", (930, 60), PATH="")
            desk.drag(source, (170, 32), peer, stage.TOP)
            assert peer.expect("taken")["uris"] == [image.as_uri()]
            desk.drag(source, (170, 32), target, (160, 40))
            assert target.exit_status() == 0 and (saved / image.name).read_bytes() == image.read_bytes()
            print(f"The packaged command dragged a file and saved it on {type(desk).__name__}.")


with tempfile.TemporaryDirectory(prefix="dragkit-new-user-") as folder:
    try_the_library(Path(folder))
    try_the_gtk_app(Path(folder))
    try_the_command(Path(folder), sys.argv[1])
