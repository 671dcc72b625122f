"""What `dragkit drop` makes of files and links."""

import os
from pathlib import Path

import pytest

from test_command import ZONE, Command, uris

LONG_AGO = 1_000_000_000


@pytest.fixture
def saved(x11):
    folder = x11.folder / "saved"
    folder.mkdir()
    return folder


def drop(stage, source, *arguments, before="umask 022;"):
    command = Command(stage, "drop", "-x", *arguments, before=before)
    stage.desk.drag(source, stage.TOP, command.window, ZONE)
    return command


def files(stage, *paths):
    return stage.gtk3(stock={"uris": uris(*paths)})


def attributes(path):
    status = os.lstat(path)
    return oct(status.st_mode), status.st_mtime_ns


def test_a_name_is_kept_byte_for_byte(x11, saved):
    names = [os.fsdecode(b"caf\xe9.txt"), "長" * 80 + "-final.pdf", "two\nlines", "...", "why? #2.txt"]
    drop(x11, files(x11, *map(x11.file, names)), saved).result()
    assert sorted(os.listdir(saved)) == sorted(names)


def test_the_longest_name_makes_room_for_a_number(x11, saved):
    path = x11.file("長" * 83 + "ab.pdf")
    drop(x11, files(x11, path, path), saved).result()
    assert set(os.listdir(saved)) == {Path(path).name, "長" * 83 + " 2.pdf"}


def test_a_number_goes_before_both_extensions_of_an_archive(x11, saved):
    path = x11.file("src-1.2.tar.gz")
    drop(x11, files(x11, path, path), saved).result()
    assert set(os.listdir(saved)) == {"src-1.2.tar.gz", "src-1.2 2.tar.gz"}


def test_a_pipe_in_a_folder_is_named_as_it_is_left_out(x11, saved):
    x11.file("Album/a.txt")
    os.mkfifo(x11.folder / "Album/pipe")
    command = drop(x11, files(x11, x11.folder / "Album"), saved)
    command.result()
    assert os.listdir(saved / "Album") == ["a.txt"]
    assert command.window.lines("Album/pipe is a pipe")


def test_files_folders_and_links_keep_their_permissions_and_dates(x11, saved):
    odd = os.fsdecode(b"caf\xe9.txt")
    for name in (odd, "shared.txt", "Album/inner/private.txt"):
        x11.file(name)
    modes = {odd: 0o600, "shared.txt": 0o664, "Album/inner/private.txt": 0o400, "Album/inner": 0o550, "Album": 0o770}
    os.symlink("inner", x11.folder / "Album/link")
    for name, mode in modes.items():
        os.chmod(x11.folder / name, mode)
    names = [*modes, "Album/link"]
    for name in names:
        os.utime(x11.folder / name, (LONG_AGO, LONG_AGO), follow_symlinks=False)
    drop(x11, files(x11, *(x11.folder / name for name in (odd, "shared.txt", "Album"))), saved).result()
    assert [attributes(saved / name) for name in names] == [attributes(x11.folder / name) for name in names]


def test_a_dragkit_apps_private_file_stays_private(x11, saved):
    path = x11.file("secret.txt")
    os.chmod(path, 0o600)
    drop(x11, x11.probe({"file": path}), saved).result()
    assert attributes(saved / "secret.txt") == attributes(path)


@pytest.mark.parametrize("dragged", ["Disks", "Disks/disk.img"])
def test_holes_stay_holes(x11, saved, dragged):
    original = Path(x11.file("Disks/disk.img", "start"))
    with original.open("r+b") as disk:
        disk.seek(20 << 20)
        disk.write(b"middle")
        disk.truncate(40 << 20)
    drop(x11, files(x11, x11.folder / dragged), saved).result()
    copy = next(saved.rglob("disk.img"))
    assert copy.read_bytes() == original.read_bytes()
    assert copy.stat().st_blocks < 2048


def test_a_folder_is_not_saved_into_itself_through_a_link(x11):
    inner = Path(x11.file("Album/inner/a.txt")).parent
    os.symlink(inner, x11.folder / "link")
    command = drop(x11, files(x11, inner.parent), x11.folder / "link")
    command.result(status=1)
    assert "cannot be copied into itself" in command.window.lines("dragkit: ")[0]
    assert os.listdir(inner) == ["a.txt"]


def test_each_of_many_files_of_one_name_tries_one_name(x11, saved):
    source = files(x11, *(x11.file(f"{number}/cover.jpg") for number in range(30)))
    counter = x11.preload("link_counter")["LD_PRELOAD"]
    command = drop(x11, source, saved, before=f"export LD_PRELOAD={counter};")
    command.result()
    assert len(os.listdir(saved)) == 30
    assert len(command.window.lines("tried ")) == 30


def test_a_link_to_a_file_is_named_after_the_file(x11, saved):
    links = {
        "sftp://nas.invalid/home/tide%20log.pdf": "tide log.pdf.url",
        "smb://nas.invalid/share/Photos/": "Photos.url",
        "https://example.invalid/papers/waves.pdf?v=2": "waves.pdf.url",
        "https://example.invalid/watch?v=2": "example.invalid.url",
        "file:///d/a.html?q=1#top": "a.html.url",
    }
    drop(x11, x11.gtk3(stock={"uris": list(links)}), saved).result()
    found = {path.read_text().split("URL=")[1].strip(): path.name for path in saved.iterdir()}
    assert found == links


def test_a_file_url_with_a_fragment_is_printed_whole(x11):
    address = Path(x11.file("a.html")).as_uri() + "?q=1#top"
    assert drop(x11, x11.gtk3(stock={"uris": [address]})).result() == f"{address}\n".encode()


@pytest.mark.parametrize("address", ["blob:https://example.invalid/1f", "data:image/png;base64,AAAA"])
@pytest.mark.parametrize(("kind", "is_saved"), [("image/png", False), ("text/csv", False), ("text/csv", True)])
def test_bytes_on_offer_are_taken_in_place_of_a_browsers_own_address(x11, saved, address, kind, is_saved):
    source = x11.gtk3(offer={"text/uri-list": x11.file("list", address), kind: x11.file("bytes", "the bytes")})
    printed = drop(x11, source, *([saved] if is_saved else [])).result()
    assert Path(printed.decode().strip()).read_text() == "the bytes"


def test_a_data_address_with_nothing_else_is_printed(x11):
    assert drop(x11, x11.gtk3(stock={"uris": ["data:,hello"]})).result() == b"data:,hello\n"
