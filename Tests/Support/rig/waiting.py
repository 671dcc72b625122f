"""Waiting for conditions, never for durations."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class NotSeen(AssertionError):
    """Something that was waited for did not happen."""


def wait_for(what: str, probe: Callable[[], T | None], seconds: float = 20) -> T:
    """Returns the first result of `probe` that is true."""
    deadline = time.monotonic() + seconds
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise NotSeen(f"waited {seconds} s for {what}")
        time.sleep(0.01)
    return result
