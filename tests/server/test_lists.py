"""The socket that keeps a list of games fresh."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.harness import Device
from tests.server.process import wait_for


def test_a_list_is_told_on_connecting_and_of_a_rivals_move_but_not_of_strangers(site):
    mia = site.table(seats=["human", "open"])
    opa = mia.stranger().join()
    with opa.list_changes() as changes:
        assert changes.count() == 1
        site.table().play("flip 1")
        assert changes.count() == 0
        mia.play("flip 1")
        assert changes.count() == 1
    wait_for(lambda: not site.services.registry.lists)


def test_without_a_token_there_is_no_list(site):
    with Device(site, None).list_changes() as changes, pytest.raises(ConnectionClosed) as closed:
        changes.wait()
    assert closed.value.rcvd.code == 4401
