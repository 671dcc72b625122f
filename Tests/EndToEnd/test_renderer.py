"""What draws our windows when the user has chosen nothing, and when they have."""

from pathlib import Path

import pytest

from rig.desk import built
from rig.waiting import wait_for

GREEN = (0, 255, 0)
GPU_DEVICES = ("dri", "nvidiactl", "nvmap", "dxg", "mali0", "mali", "kgsl-3d0", "galcore", "pvrsrvkm")
HAS_GPU = any(Path("/dev", name).exists() for name in GPU_DEVICES)


def has_loaded_gl(program):
    return any(name in Path(f"/proc/{program.process.pid}/maps").read_text() for name in ("libEGL.", "libGLX."))


def inherited_settings(environment):
    names = {line.partition("=")[0] for line in environment.read_text().splitlines()}
    return names & {"GDK_DEBUG", "GDK_DISABLE", "GSK_RENDERER"}


def show_picture(stage, **env):
    stage.desk.use_default_settings()
    window = stage.desk.open([built("dragkit"), stage.image()], "dragkit drag", (500, 100), **env)
    stage.desk.expect_colour(window.at(34, 32), GREEN)
    return window


def test_the_command_draws_without_opengl_and_says_nothing_of_it(stage):
    window = show_picture(stage)
    assert not has_loaded_gl(window)
    assert window.lines() == []


@pytest.mark.parametrize("setting", [{"GSK_RENDERER": "gl"}, {"GDK_DEBUG": "nograbs"}], ids=str)
def test_a_users_own_setting_leaves_the_choice_to_gtk(x11, setting):
    x11.desk.use_default_settings()
    assert has_loaded_gl(x11.desk.open([built("dragkit"), x11.image()], "dragkit drag", (500, 100), **setting))


def test_a_program_that_the_command_starts_inherits_no_setting_of_ours(x11):
    home = x11.desk.folder
    opener = home / ".local/share/applications/opener.desktop"
    opener.parent.mkdir(parents=True)
    opener.write_text('[Desktop Entry]\nType=Application\nName=O\nExec=sh -c "env > ~/e; mv ~/e ~/inherited" %f')
    (home / ".config/mimeapps.list").write_text("[Default Applications]\nimage/png=opener.desktop")
    x11.set_gtk("gtk-double-click-time=5000")
    window = show_picture(x11)
    for _ in range(2):
        x11.desk.click(window.at(170, 32))
    wait_for("the file to be opened", (home / "inherited").exists)
    assert inherited_settings(home / "inherited") == set()


def test_a_session_bus_that_is_launched_for_the_command_inherits_no_setting_of_ours(x11):
    launcher = Path(x11.file("bin/dbus-launch", "#!/bin/sh\nenv >> ~/inherited; exit 1"))
    launcher.chmod(0o700)
    show_picture(x11, DBUS_SESSION_BUS_ADDRESS="autolaunch:", PATH=f"{launcher.parent}:/usr/bin:/bin")
    assert inherited_settings(x11.desk.folder / "inherited") == set()


def test_an_app_of_ours_uses_opengl_only_with_a_gpu(sway):
    sway.desk.use_default_settings()
    assert has_loaded_gl(sway.probe()) == HAS_GPU


def test_a_gtk_app_keeps_the_renderer_that_gtk_chooses(sway):
    sway.desk.use_default_settings()
    assert has_loaded_gl(sway.desk.open([built("Host"), "embedding"], "Host", (930, 60)))
