"""Pictures of 12 megapixels, decoded, edited and encoded beside GTK in one process."""

import json
import random
import struct
from pathlib import Path

from results import Results
from rig.desk import ROOT, Desk
from sides import PROGRAMS, warm_memory

SIZE = "4000x3000"
# An EXIF segment that says only that the picture needs a quarter turn.
TURN = b"\xff\xe1\x00\x22Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
PROFILE = ROOT / "Tests/DragKitTests/Fixtures/p3.icc"


def convert(desk: Desk, name: str, *arguments: object) -> Path:
    file = desk.folder / name
    desk.run("convert", "-seed", 1, *arguments, "-depth", 8, file)
    return file


def make_photo(desk: Desk) -> Path:
    """Clouds under a camera's grain."""
    grain = ["(", "-size", "1009x751", "xc:gray", "-attenuate", 0.2, "+noise", "Gaussian", "-write", "mpr:grain", ")"]
    clouds = ["+delete", "-size", "500x375", "plasma:", "-blur", "0x1", "-filter", "triangle", "-resize", SIZE]
    over = ["-size", SIZE, "tile:mpr:grain", "-compose", "overlay", "-composite"]
    return convert(desk, "photo.jpg", *grain, *clouds, *over, "-sampling-factor", "2x2", "-quality", 90)


def make_screenshot(desk: Desk) -> Path:
    """The manual's pictures of windows, side by side."""
    windows = [ROOT / f"docs/images/{name}.png" for name in ("text", "outline", "rows")]
    return convert(
        desk, "screenshot.tiff", *windows, "-append", "-write", "mpr:all", "+delete", "-size", SIZE, "tile:mpr:all"
    )


def make_discs(desk: Desk, name: str, ground: str, alpha: str) -> Path:
    chance = random.Random(1)
    discs = []
    for _ in range(100):
        x, y, color = chance.randrange(4000), chance.randrange(3000), chance.randrange(1 << 24)
        discs.append(f"fill '#{color:06x}{alpha}' circle {x},{y} {x + chance.randrange(300)},{y}")
    return convert(desk, name, "-size", SIZE, f"xc:{ground}", "-draw", " ".join(discs))


def add_times(desk: Desk, results: Results, work: str, file: Path, rounds: int, prefix: str = "") -> None:
    for _ in range(rounds):
        warm_memory(96 << 20)
        printed = desk.run("env", "DRAGKIT_DEBUG=0", PROGRAMS["driver"], file, work)
        for name, value in sorted(json.loads(printed).items()):
            results.add(prefix + name, value)


def encode(desk: Desk, name: str, file: Path, rounds: int) -> None:
    results = Results()
    add_times(desk, results, "encoding", file, rounds, f"{name} as PNG, ")
    results.show(unit="")
    results.ratio(f"{name} as PNG, DragKit", f"{name} as PNG, GTK", at_most=0.15)
    results.ratio(f"{name} as PNG, DragKit's kB", f"{name} as PNG, GTK's kB", at_most=1.2)


def encoding_a_photo(desk: Desk, _: Results) -> None:
    encode(desk, "a photo", make_photo(desk), rounds=4)


def encoding_drawings(desk: Desk, _: Results) -> None:
    files = {
        "a screenshot": make_screenshot(desk),
        "flat colours": make_discs(desk, "flat.tiff", "white", "ff"),
        "translucent shapes": make_discs(desk, "clear.tiff", "none", "90"),
    }
    for name, file in files.items():
        encode(desk, name, file, rounds=3)


def turned(file: Path, name: str) -> Path:
    data = file.read_bytes()
    file.with_name(name).write_bytes(data[:2] + TURN + data[2:])
    return file.with_name(name)


def decoding(desk: Desk, results: Results) -> None:
    photo = make_photo(desk)
    with_profile = convert(desk, "profile.jpg", photo, "-profile", PROFILE)
    files = {
        "a JPEG": photo,
        "a progressive JPEG": convert(desk, "progressive.jpg", photo, "-interlace", "plane"),
        "a turned JPEG": turned(photo, "turned.jpg"),
        "a JPEG with a profile": with_profile,
        "a turned JPEG with a profile": turned(with_profile, "turned-profile.jpg"),
        "a PNG": convert(desk, "photo.png", photo, "-quality", 14),
    }
    for name, file in files.items():
        add_times(desk, results, "decoding", file, 5, f"{name}, ")
        results.show()
        results.ratio(f"{name}, DragKit", f"{name}, GTK", at_most=1.2)


def editing(desk: Desk, results: Results) -> None:
    add_times(desk, results, "editing", make_photo(desk), 7)
    results.show()
    results.ratio("jpegData", "a JPEG from gdk-pixbuf", at_most=1)
    for name in (
        "a photo drawn on in a renderer",
        "a photo turned",
        "a photo cropped",
        "a thumbnail",
        "a new photo shown and lifted",
    ):
        results.ratio(name, "its decoding by GTK", at_most=1)
