"""What a program sees when it imports a module, and which changes to that could stop the program compiling.

Declarations are known by their names and not by their modules, so they may move behind a re-export.
"""

import functools
import json
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# These say how a declaration is made, or else are kept among its abilities.
NOT_OF_THE_SIGNATURE = re.compile(
    r"\b(final|override|lazy|indirect) |@(discardableResult|preconcurrency|inlinable|frozen) | \{ get( set)? \}"
)


@dataclass(frozen=True)
class Declaration:
    owner: str
    name: str
    kind: str
    signature: str
    # What a caller may rely on, such as a setter. It may gain more.
    abilities: frozenset[str]
    is_requirement: bool
    has_default: bool
    # Whether it overrides a member or meets a requirement, which a caller would find without it.
    is_inherited: bool

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}".lstrip(".")


class Interface:
    """The declarations in some symbol graphs, and the superclasses and protocols of their types."""

    def __init__(self, graphs: Sequence[Json], own_modules: Sequence[str]) -> None:
        symbols = {each["identifier"]["precise"]: each for graph in graphs for each in graph["symbols"]}
        links = [link for graph in graphs for link in graph["relationships"]]
        names = {key: ".".join(symbol["pathComponents"]) for key, symbol in symbols.items()}
        requirements = {link["source"] for link in links if link["kind"] == "requirementOf"}
        defaulted = {link["target"] for link in links if link["kind"] == "defaultImplementationOf"}
        heirs = {link["source"] for link in links if link["kind"] == "overrides" or "sourceOrigin" in link}

        self.members: dict[str, list[Declaration]] = defaultdict(list)
        for key, symbol in symbols.items():
            declaration = _declaration(symbol, key in requirements, key in defaulted, key in heirs)
            self.members[declaration.owner].append(declaration)
        self.declarations = [each for members in self.members.values() for each in members]
        self.inherited_initializers: set[str] = set()

        self.parents: dict[str, set[str]] = defaultdict(set)
        for link in (link for link in links if link["kind"] in ("inheritsFrom", "conformsTo")):
            outside_name = link.get("targetFallback", link["target"])
            is_hidden = link["target"] not in names and outside_name.split(".")[0] in own_modules
            if not is_hidden:
                parent = names.get(link["target"], outside_name) + _conditions(link.get("swiftConstraints", []))
                self.parents[names.get(link["source"], link["source"])].add(parent)

    def ancestors(self, name: str) -> set[str]:
        parents = self.parents.get(name, set())
        return parents.union(*(self.ancestors(parent) for parent in parents))

    def namesakes(self, wanted: Declaration) -> list[Declaration]:
        """Returns the declarations that a program could mean by the name of another."""
        inherited_from = [] if wanted.kind == "swift.init" else sorted(self.ancestors(wanted.owner))
        owners = [wanted.owner, *inherited_from]
        return [each for owner in owners for each in self.members.get(owner, []) if each.name == wanted.name]


def read_interface(module: str, modules: Path, options: Sequence[str | Path]) -> Interface:
    """Returns what importing `module` shows of all the Swift modules in the folder `modules`."""
    own_modules = [path.stem for path in modules.glob("*.swiftmodule")]
    with tempfile.TemporaryDirectory() as folder:
        command = ["swift", "symbolgraph-extract", "-module-name", module, "-target", _target(), f"-I{modules}"]
        command += ["-skip-synthesized-members", f"-experimental-allowed-reexported-modules={','.join(own_modules)}"]
        subprocess.run([*command, "-output-dir", folder, *options], check=True)
        interface = Interface([json.loads(path.read_text()) for path in Path(folder).glob("*.json")], own_modules)
    interface.inherited_initializers = _inherited_initializers(interface, module, [f"-I{modules}", *options])
    return interface


def _inherited_initializers(interface: Interface, module: str, options: Sequence[str | Path]) -> set[str]:
    """Symbol graphs omit these, and even a private initializer takes them away, so the compiler tries each one."""
    candidates = []
    for name in (str(each) for each in interface.declarations if each.kind == "swift.class"):
        members = [each for owner in interface.ancestors(name) for each in interface.members.get(owner, [])]
        initializers = {each.name for each in members if each.kind == "swift.init"} | {"init()"}
        candidates += [f"{name}.{initializer}" for initializer in initializers]
    lines = [f"@MainActor func use{index}() {{ _ = {each} }}" for index, each in enumerate(candidates)]
    source = "\n".join([*lines, f"import {module}"])
    result = subprocess.run(["swiftc", "-typecheck", *options, "-"], input=source, text=True, capture_output=True)
    refused = {int(line) for line in re.findall(r"^<stdin>:(\d+):\d+: error", result.stderr, re.MULTILINE)}
    if result.returncode and not refused.intersection(range(1, len(lines) + 1)):
        raise RuntimeError(result.stderr)
    return {each for line, each in enumerate(candidates, 1) if line not in refused}


def breaks(old: Interface, new: Interface) -> list[str]:
    """Returns a sentence for each change that could break a program written for `old`."""
    changes = [_change(declaration, new) for declaration in old.declarations]
    initializers = new.inherited_initializers | {str(each) for each in new.declarations}
    changes += [f"{name} is gone" for name in old.inherited_initializers - initializers]
    return sorted({*filter(None, changes), *_lost_ancestors(old, new), *_new_demands(old, new)})


def _change(old: Declaration, new: Interface) -> str | None:
    namesakes = new.namesakes(old)
    if not namesakes:
        is_still_inherited = str(old) in new.inherited_initializers if old.kind == "swift.init" else old.is_inherited
        return None if is_still_inherited else f"{old} is gone"
    # A requirement and its default share a name and a signature, and neither stands in for the other.
    namesakes = [each for each in namesakes if each.is_requirement == old.is_requirement]
    if not namesakes:
        return f"{old} is no longer a requirement" if old.is_requirement else f"{old} has lost its default"
    match = next((each for each in namesakes if each.signature == old.signature), None)
    if not match:
        return f"{old} has changed from `{old.signature}` to `{namesakes[0].signature}`"
    if lost := old.abilities - match.abilities:
        return f"{old} has lost {' and '.join(sorted(lost))}"
    if (old.is_requirement or "`open`" in old.abilities) and "its setter" in match.abilities - old.abilities:
        return f"{old} has gained a setter, which a program's own versions of it lack"
    return None


def _lost_ancestors(old: Interface, new: Interface) -> Iterator[str]:
    for name, parents in old.parents.items():
        for parent in parents - new.ancestors(name):
            yield f"{name} is no longer a {parent}"


def _new_demands(old: Interface, new: Interface) -> Iterator[str]:
    """Yields the additions that break a `switch` or a conforming type."""
    old_names = {str(each) for each in old.declarations}
    for each in new.declarations:
        known = {(namesake.signature, namesake.is_requirement) for namesake in old.namesakes(each)}
        if each.owner not in old_names or (each.signature, each.is_requirement) in known:
            continue
        if each.kind == "swift.enum.case":
            yield f"{each} is a new case"
        if each.is_requirement and not each.has_default:
            yield f"{each} is a new requirement with no default"


def _declaration(symbol: Json, is_requirement: bool, has_default: bool, is_inherited: bool) -> Declaration:
    *owners, name = symbol["pathComponents"]
    kind = symbol["kind"]["identifier"]
    text = _spelling(symbol["declarationFragments"])
    signature, defaults = _without_defaults(text)
    abilities = {f"the default of argument {position}" for position in defaults}
    abilities |= {f"`{word}`" for word in ("@discardableResult", "@preconcurrency") if word in text}
    if symbol["accessLevel"] == "open":
        abilities.add("`open`")
    if re.search(r"\bset \}", text) or (re.search(r"\bvar ", signature) and "{ get" not in text):
        abilities.add("its setter")

    signature = NOT_OF_THE_SIGNATURE.sub("", signature)
    signature = re.sub(r"\blet ", "var ", signature)
    signature = re.sub(r"\bclass (?=func|var|subscript)", "static ", signature)
    signature += _conditions(symbol.get("swiftExtension", {}).get("constraints", []))
    has_default = has_default or (kind == "swift.associatedtype" and " = " in text)
    owner = ".".join(owners)
    return Declaration(owner, name, kind, signature, frozenset(abilities), is_requirement, has_default, is_inherited)


def _spelling(fragments: Sequence[Json]) -> str:
    """Returns a declaration's text, less the names by which only its body knows its parameters."""
    text = ""
    for fragment in fragments:
        text = text.rstrip() if fragment["kind"] == "internalParam" else text + fragment["spelling"]
    return text


def _without_defaults(text: str) -> tuple[str, list[int]]:
    """Returns a declaration less its default arguments, and the positions from 1 of those that had one."""
    kept = ""
    positions = []
    position = 0
    depth = 0
    is_in_default = False
    for token in re.findall(r'"(?:\\.|[^"\\])*"| = |.', text, re.DOTALL):
        depth += (token in "([{") - (token in ")]}")
        if is_in_default:
            is_in_default = depth > 1 or (depth == 1 and token != ",")
        elif depth == 1 and token == ":":
            position += 1
        elif depth == 1 and token == " = ":
            positions.append(position)
            is_in_default = True
        if not is_in_default:
            kept += token
    return kept, positions


def _conditions(constraints: Sequence[Json]) -> str:
    clauses = [f"{each['lhs']} {'==' if each['kind'] == 'sameType' else ':'} {each['rhs']}" for each in constraints]
    return f" where {', '.join(sorted(clauses))}" if clauses else ""


@functools.cache
def _target() -> str:
    return str(json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["target"]["triple"])
