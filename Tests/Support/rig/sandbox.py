"""The real document portal, and sandboxes that it takes for Flatpak's."""

from collections.abc import Sequence
from pathlib import Path

from .desk import ROOT, Desk
from .waiting import wait_for


class DocumentPortal:
    """Runs on a desk's bus, and mounts its folder in the desk's. Close it before the desk."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.folder = desk.folder / "doc"
        desk.start(["/usr/bin/python3", ROOT / "Tests/Support/peers/flatpak.py"])
        desk.start(["/usr/libexec/xdg-permission-store"])
        self._await("org.freedesktop.portal.Flatpak")
        self._await("org.freedesktop.impl.portal.PermissionStore")
        self._program = desk.start(["/usr/libexec/xdg-document-portal"])
        try:
            self._await("org.freedesktop.portal.Documents")
            wait_for("the portal's folder", (self.folder / "by-app").exists)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._program.stop()
        # A portal that had to be killed leaves its folder mounted.
        self._desk.attempt("fusermount3", "-u", "-z", str(self.folder))

    def sandbox(self, application: str, hidden: Sequence[Path], shares_network: bool = False) -> list[str | Path]:
        """Returns the words to put before a command, so that it runs in a sandbox with `hidden` empty."""
        description = self._desk.folder / f"{application}.info"
        description.write_text(f"[Application]\nname={application}\n")
        words: list[str | Path] = ["bwrap", "--dev", "/dev", "--bind", "/proc", "/proc"]
        if not shares_network:
            words.append("--unshare-net")
        # The root is made piece by piece, since it must hold one more file than the real one.
        for entry in Path("/").iterdir():
            if entry.is_symlink():
                words += ["--symlink", entry.readlink(), entry]
            elif entry.is_dir() and entry.name not in ("dev", "proc"):
                words += ["--ro-bind", entry, entry]
        words += ["--ro-bind", description, "/.flatpak-info", "--bind", self._desk.folder, self._desk.folder]
        for folder in hidden:
            words += ["--tmpfs", folder]
        return [*words, "--bind", self._view_of(application), self.folder]

    def outside(self, application: str, path: Path) -> Path:
        """Returns where to find a document as a sandboxed program sees it, with that program's permissions."""
        assert path.is_relative_to(self.folder), f"{path} did not come through the portal"
        return self._view_of(application) / path.relative_to(self.folder)

    def _view_of(self, application: str) -> Path:
        return self.folder / "by-app" / application

    def _await(self, name: str) -> None:
        self._desk.run("gdbus", "wait", "--session", "--timeout", 30, name)
