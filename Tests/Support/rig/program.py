"""A process on the private desktop, and what it has printed."""

import contextlib
import json
import os
import re
import signal
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from .waiting import NotSeen, wait_for

Point = tuple[int, int]
Event = dict[str, Any]


class Program:
    """Runs in a process group of its own, with both its outputs going to one log."""

    def __init__(self, command: Sequence[str | Path], env: Mapping[str, str], log: Path) -> None:
        self.name = Path(command[0]).name
        self.command = " ".join(map(str, command))
        self.log = log
        self._is_meant_to_end = False
        self.origin: Point = (0, 0)
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                command, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True
            )

    def at(self, x: int, y: int) -> Point:
        """Returns where on the screen a point of the window's contents is."""
        return self.origin[0] + x, self.origin[1] + y

    def lines(self, containing: str = "") -> list[str]:
        finished = self.log.read_text(errors="replace").split("\n")[:-1]
        return [line for line in finished if containing in line]

    def forget(self) -> None:
        """Empties the log, so that a long run does not slow down as it grows."""
        os.truncate(self.log, 0)

    def tail(self) -> str:
        """Returns the start of a crash report, or else the last lines."""
        lines = [line[:240] for line in self.lines() if line and "hover" not in line]
        crash = next((index for index, line in enumerate(lines) if "Program crashed" in line), None)
        return "\n".join(lines[-20:] if crash is None else lines[max(0, crash - 6) : crash + 20])

    def events(self, name: str) -> list[Event]:
        """Returns the JSON lines whose `event` is `name`."""
        parsed = (json.loads(line) for line in self.lines(f'"{name}"') if line.startswith("{"))
        return [event for event in parsed if event["event"] == name]

    def expect(self, name: str, count: int = 1) -> Event:
        """Waits for the `count`th event of a name."""
        self._wait(f"{name} number {count}", lambda: len(self.events(name)) >= count)
        return self.events(name)[count - 1]

    def expect_line(self, text: str, count: int = 1) -> str:
        """Waits for the `count`th line that holds `text`."""
        self._wait(f"{text!r} number {count}", lambda: len(self.lines(text)) >= count)
        return self.lines(text)[count - 1]

    def hover_heights(self) -> list[int]:
        """Returns how far down its window each move of a drag was, from DragKit's log or a peer's reports."""
        found = (re.search(r'(?:hovering at \S+ |"y": )([\d.]+)', line) for line in self.lines("hover"))
        return [round(float(match[1])) for match in found if match]

    def descriptors(self) -> list[str]:
        """Returns what the process has open."""
        targets = []
        for link in Path(f"/proc/{self.process.pid}/fd").iterdir():
            with contextlib.suppress(FileNotFoundError):
                targets.append(os.readlink(link))
        return targets

    def memory(self, kind: str) -> int:
        """Returns a line of the process's status, such as `RssAnon`, in kilobytes."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{kind}:")[2].split()[0])

    @property
    def has_died(self) -> bool:
        """Whether the process has ended, though nobody ended it or waited for it to."""
        return not self._is_meant_to_end and self.process.poll() is not None

    def exit_status(self) -> int:
        """Waits for the process to end by itself."""
        self._is_meant_to_end = True
        return self.process.wait(20)

    @contextlib.contextmanager
    def frozen(self) -> Iterator[None]:
        """Keeps the process from running, as if it were busy."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def kill(self) -> None:
        self._is_meant_to_end = True
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self) -> None:
        """Ends the process, letting it tidy up first."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGTERM)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(3)
            self.kill()

    def _wait(self, what: str, holds: Callable[[], bool]) -> None:
        def is_settled() -> bool:
            return self.process.poll() is not None or holds()

        with contextlib.suppress(NotSeen):
            wait_for(what, is_settled)
        if not holds():
            state = "is still running" if self.process.poll() is None else f"ended with {self.process.returncode}"
            raise NotSeen(f"{self.name} never reported {what}, and {state}")
