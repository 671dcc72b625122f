import signal

import pytest

from rig.wayland import MutterDesk, SwayDesk
from rig.x11 import X11Desk
from stage import Stage

# A shell has its background jobs ignore interrupts, and `nohup` hang-ups. The programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)


def staged(desk):
    with desk:
        stage = Stage(desk)
        yield stage
        problems = stage.problems()
        print(desk.report())
    assert not problems


@pytest.fixture
def x11():
    yield from staged(X11Desk())


@pytest.fixture(params=["bare", "composited"])
def any_x11(request):
    yield from staged(X11Desk(composited=request.param == "composited"))


@pytest.fixture(params=["x11", "sway"])
def stage(request):
    yield from staged(X11Desk() if request.param == "x11" else SwayDesk())


@pytest.fixture
def sway():
    yield from staged(SwayDesk())


@pytest.fixture
def tiling_sway():
    yield from staged(SwayDesk(tiles=True))


@pytest.fixture
def mutter():
    yield from staged(MutterDesk())
