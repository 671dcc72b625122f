"""A pointer for an X server, driven through XTest. Starting a process for each event would be slower than a hand."""

import ctypes

BUTTON1_MASK = 1 << 8


class XTestPointer:
    def __init__(self, display_name: str) -> None:
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._xlib.XOpenDisplay(display_name.encode()))

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)

    def move(self, point: tuple[int, int]) -> None:
        self._xtest.XTestFakeMotionEvent(self._display, -1, *point, ctypes.c_ulong(0))
        self._xlib.XSync(self._display, False)

    def button(self, is_down: bool) -> None:
        self._xtest.XTestFakeButtonEvent(self._display, 1, is_down, ctypes.c_ulong(0))
        self._xlib.XSync(self._display, False)

    @property
    def is_seen_down(self) -> bool:
        """Whether the button is down as far as programs have been told. That lags while a grab holds events back."""
        root = ctypes.c_ulong(self._xlib.XDefaultRootWindow(self._display))
        unwanted = [ctypes.byref(ctypes.c_ulong()) for _ in range(6)]
        state = ctypes.c_uint()
        self._xlib.XQueryPointer(self._display, root, *unwanted, ctypes.byref(state))
        return bool(state.value & BUTTON1_MASK)
