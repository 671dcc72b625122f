"""Drags to and from plain GTK 3, GTK 4 and Qt 6 programs."""

import pytest

from kinds import kind

TOOLKITS = ["gtk3", "gtk4", "qt"]


@pytest.mark.parametrize("name", ["text", "image", "many files"])
@pytest.mark.parametrize("toolkit", TOOLKITS)
def test_data_comes_in_and_goes_out(stage, toolkit, name):
    data = kind(name, stage)
    peer = stage.toolkit(toolkit, stock=data.stock, take=next(iter(data.stock)))
    probe = stage.probe(*data.items, load=data.load)
    stage.drag(peer, probe)
    data.check_loaded(probe)
    peer.expect("ended")
    stage.drag(probe, peer)
    data.check_taken(peer)
    assert probe.expect("didEnd")["operation"] == "copy"
    probe.expect("didTransfer")
