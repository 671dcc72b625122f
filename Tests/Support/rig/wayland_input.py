"""A Wayland client that is nothing but a virtual pointer and keyboard. It speaks the wire format itself."""

import os
import socket
import struct
import time
from pathlib import Path

KEYMAP = b"""xkb_keymap { xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
xkb_compat { include "complete" }; xkb_symbols { include "pc+us(intl)+compose(menu)" }; };\0"""
# Each key's kernel code, and the modifier that it holds down.
KEYS = {"Escape": (1, 0), "Control_L": (29, 4), "Shift_L": (42, 1)}
KEYS |= {"Tab": (15, 0), "Return": (28, 0), "space": (57, 0)}
KEYS |= {"Up": (103, 0), "Left": (105, 0), "Right": (106, 0), "Down": (108, 0)}
KEYS |= {"BackSpace": (14, 0), "Home": (102, 0), "End": (107, 0), "Delete": (111, 0), "Next": (109, 0)}
KEYS |= {"dead_acute": (40, 0), "Multi_key": (127, 0)}
for first_code, letters in ((16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")):
    KEYS |= {letter: (code, 0) for code, letter in enumerate(letters, first_code)}
LEFT_BUTTON = 0x110
DISPLAY = 1


class WaylandClient:
    def __init__(self, path: Path) -> None:
        self._socket, self._last_id = socket.socket(socket.AF_UNIX), DISPLAY
        self._socket.connect(str(path))
        self._registry = self._create(DISPLAY, 1)
        self._globals = {
            body[8:].partition(b"\0")[0].decode(): body[:4]
            for sender, _, body in self._sync()
            if sender == self._registry
        }

    def close(self) -> None:
        self._socket.close()

    @staticmethod
    def _string(text: str) -> bytes:
        data = text.encode() + b"\0"
        return struct.pack("=I", len(data)) + data + b"\0" * (-len(data) % 4)

    @staticmethod
    def _message(target: int, request: int, *arguments: int | bytes) -> bytes:
        body = b"".join(each if isinstance(each, bytes) else struct.pack("=I", each) for each in arguments)
        return struct.pack("=II", target, (len(body) + 8) << 16 | request) + body

    def _send(self, target: int, request: int, *arguments: int | bytes) -> None:
        self._socket.sendall(self._message(target, request, *arguments))

    def _create(self, target: int, request: int, *arguments: int | bytes) -> int:
        """Sends a request whose last argument is a new object, and returns that."""
        self._last_id += 1
        self._send(target, request, *arguments, self._last_id)
        return self._last_id

    def _bind(self, interface: str) -> int:
        return self._create(self._registry, 0, self._globals[interface], self._string(interface), 1)

    def _sync(self) -> list[tuple[int, int, bytes]]:
        """Waits until the compositor has handled everything sent, and returns each event's sender, number and body."""
        done, events = self._create(DISPLAY, 0), []
        while True:
            sender, word = struct.unpack("=II", self._socket.recv(8, socket.MSG_WAITALL))
            body = self._socket.recv((word >> 16) - 8, socket.MSG_WAITALL) if word >> 16 > 8 else b""
            events.append((sender, word & 0xFFFF, body))
            if sender == done:
                return events


class VirtualInput(WaylandClient):
    def __init__(self, path: Path, screen: tuple[int, int]) -> None:
        super().__init__(path)
        self._screen = screen
        seat = self._bind("wl_seat")
        self._pointer = self._create(self._bind("zwlr_virtual_pointer_manager_v1"), 0, seat)
        self._keyboard = self._create(self._bind("zwp_virtual_keyboard_manager_v1"), 0, seat)
        keymap = os.memfd_create("keymap")
        os.write(keymap, KEYMAP)
        socket.send_fds(self._socket, [self._message(self._keyboard, 0, 1, len(KEYMAP))], [keymap])
        os.close(keymap)
        self._sync()

    def move(self, point: tuple[int, int]) -> None:
        self._point(1, *point, *self._screen)

    def button(self, is_down: bool) -> None:
        self._point(2, LEFT_BUTTON, is_down)

    def key(self, name: str, is_down: bool) -> None:
        code, modifier = KEYS[name]
        self._send(self._keyboard, 1, self._now(), code, is_down)
        if modifier:
            self._send(self._keyboard, 2, modifier if is_down else 0, 0, 0, 0)
        self._sync()

    def _point(self, request: int, *arguments: int) -> None:
        self._send(self._pointer, request, self._now(), *arguments)
        self._send(self._pointer, 4)
        self._sync()

    @staticmethod
    def _now() -> int:
        return int(time.monotonic() * 1000) & 0xFFFFFFFF
