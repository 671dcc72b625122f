"""Rewrites the symbol graphs in a folder as those of one module, which is how users see them.

Usage: merge_symbols.py FOLDER MODULE
DocC documents one module at a time, and would take each of ours that adds to `UIView` for a stranger's extension.
"""

import json
import sys
from pathlib import Path
from typing import Any

Graph = dict[str, Any]


def dissolve_extensions(graph: Graph) -> None:
    """Makes the members of each extension those of the type that it extends."""
    extended = {link["source"]: link["target"] for link in graph["relationships"] if link["kind"] == "extensionTo"}
    graph["symbols"] = [each for each in graph["symbols"] if each["identifier"]["precise"] not in extended]
    graph["relationships"] = [link for link in graph["relationships"] if link["kind"] != "extensionTo"]
    for link in graph["relationships"]:
        for end in ("source", "target"):
            link[end] = extended.get(link[end], link[end])


def merge(folder: Path, module: str) -> None:
    merged: dict[str, Graph] = {}
    for path in sorted(folder.glob("*.symbols.json")):
        graph = json.loads(path.read_text())
        path.unlink()
        extended = path.name.removesuffix(".symbols.json").partition("@")[2]
        is_ours = not extended or extended.startswith(module)
        if is_ours:
            dissolve_extensions(graph)
        for symbol in graph["symbols"]:
            if "module" in symbol.get("docComment", {}) and symbol["docComment"]["module"].startswith(module):
                symbol["docComment"]["module"] = module
        graph["module"]["name"] = module
        whole = merged.setdefault(module if is_ours else f"{module}@{extended}", graph)
        if whole is not graph:
            whole["symbols"] += graph["symbols"]
            whole["relationships"] += graph["relationships"]
    for name, graph in merged.items():
        (folder / f"{name}.symbols.json").write_text(json.dumps(graph))


merge(Path(sys.argv[1]), sys.argv[2])
