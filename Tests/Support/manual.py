"""The Swift code in the README and the manual.

A comment just before a block can give it hidden context (`<!-- given ... -->`), or say why it is `not compiled`.
"""

import re
from dataclasses import dataclass

from rig.desk import ROOT

BLOCK = re.compile(r"(?:<!-- (given\n|not compiled)((?:(?!-->).)*)-->\n)?```swift\n(.*?)```", re.DOTALL)


@dataclass
class Example:
    name: str
    context: str
    code: str


def examples(pattern):
    """Returns the blocks that should compile, from the pages whose path matches."""
    return [
        Example(f"{page.name}-{number}", context, code)
        for page in sorted(ROOT.glob(pattern))
        for number, (kind, context, code) in enumerate(BLOCK.findall(page.read_text()), 1)
        if kind != "not compiled"
    ]
