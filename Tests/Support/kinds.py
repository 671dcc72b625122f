"""The kinds of data that cross between programs, each described for every side of a drag."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlparse

TEXT, HTML, LINK, TITLE = "Grüße 你好 😀", "<b>Grüße 你好</b>", "https://example.invalid/tide?x=1", "Tide tåble"
NAMES = ["text", "HTML", "link", "image", "one file", "many files", "folder", "promised file"]


@dataclass
class Kind:
    name: str
    stock: dict  # What a peer offers.
    items: list  # What a probe drags.
    load: str  # How a probe loads it.
    paths: list  # The files that it stands for.

    def check_loaded(self, probe):
        """Waits until a probe has loaded the right values."""
        probe.expect("loaded", max(len(self.paths), 1))
        loaded = sorted(probe.events("loaded"), key=lambda event: event["index"])
        if self.name == "HTML":
            assert "Grüße 你好" in Path(loaded[0]["path"]).read_text()
        elif self.paths:
            assert sorted(event["path"] for event in loaded) == sorted(self.paths)
        else:
            expected = {"text": {"text": TEXT}, "link": {"url": LINK}, "image": {"width": 600}}[self.name]
            assert expected.items() <= loaded[0].items()

    def check_taken(self, peer):
        """Waits until a peer has taken the right values."""
        taken = peer.expect("taken")
        paths = [unquote(urlparse(uri).path) for uri in taken.get("uris") or []]
        if self.name == "promised file":
            assert [(Path(path).name, Path(path).read_text()) for path in paths] == [("Nötes.txt", TEXT)]
        elif self.paths:
            assert paths == self.paths
        else:
            expected = {
                "text": {"text": TEXT},
                "HTML": {"text": HTML},
                "link": {"uris": [LINK]},
                "image": {"width": 600},
            }
            assert expected[self.name].items() <= taken.items()


def kind(name, stage):
    def files(*paths):
        uris = [Path(path).as_uri() for path in paths]
        return Kind(name, {"uris": uris}, [{"file": path} for path in paths], "place:public.item", list(paths))

    match name:
        case "text":
            return Kind(name, {"text": TEXT}, [{"text": TEXT}], "text", [])
        case "HTML":
            return Kind(name, {"html": HTML}, [{"html": HTML, "text": TEXT}], "data:public.html", [])
        case "link":
            return Kind(name, {"uris": [LINK]}, [{"url": LINK, "name": TITLE}], "url", [])
        case "image":
            return Kind(name, {"image": stage.image()}, [{"image": stage.image()}], "image", [])
        case "one file":
            return files(stage.file("one/forêt 100% #1.txt"))
        case "many files":
            return files(*[stage.file(f"many/{each}.txt") for each in ("a", "b c", "ü")])
        case "folder":
            return files(str(Path(stage.file("parent/Demos/inner.txt")).parent))
    return Kind(name, {"uris": []}, [{"name": "Nötes", "text": TEXT}], "", [])
