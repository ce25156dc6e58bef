"""The WebSocket."""

import asyncio
import json
import logging
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from ratz.server.live.sockets import BACKLOG, SocketSubscriber
from tests.server.harness import Device, refusal, serving
from tests.server.process import PATIENCE_SECONDS


def test_a_plain_socket_gets_each_state_and_nothing_else(site):
    table = site.table()
    with table.stranger().live(chatty=False) as plain:
        first = plain.next()
        with table.live():
            table.post("reactions", reaction="wow")
            last = table.play("flip 2", "throw 1")
        states = [first, *plain.up_to_now()]
    assert [(state.seq, state.you.seats) for state in states] == [(0, []), (1, []), (2, [])]
    assert states[-1].history == last.history


def test_events_lead_from_each_view_to_the_next(site):
    table = site.table(seats=["human", "medium"])
    with table.live(max_queue=None) as live:
        view = live.next().view
        table.finish()
        states = live.up_to_now()
    assert [state.seq for state in states] == list(range(1, len(states) + 1))
    for state in states:
        for event in state.events:
            view |= event.view
        assert view == state.view


def test_everyone_sees_who_is_connected(site):
    host = site.table(seats=["human", "open", "easy"])
    guest = host.stranger().join()
    with host.live() as live:
        assert [seat.connected for seat in live.next().seats] == [True, False, True]
        with guest.live(), host.stranger().live():
            assert live.until("presence", lambda now: now.spectators == 1).connected == [True, True, True]
        live.until("presence", lambda now: (now.connected, now.spectators) == ([True, False, True], 0))
    assert host.state().seq == 1


def test_a_device_that_wakes_learns_from_a_ping_and_a_new_socket_where_the_table_is(site):
    table = site.table()
    with table.live() as asleep:
        state = table.play("flip 2", "throw 1")
        asleep.socket.send("ping")
        assert asleep.until("pong").seq == state.seq
        with table.live() as awake:
            assert awake.next().history == state.history


def test_reactions_are_a_few_pictures_from_players_only(site):
    table = site.table()
    with table.stranger().live() as live:
        live.next()
        assert refusal(table.post("reactions", reaction="you stink")) == (422, "bad_request")
        assert refusal(table.stranger().post("reactions", reaction="wow")) == (401, "no_token")
        assert refusal(table.post("reactions", reaction="wow", seat=3)) == (403, "not_allowed")
        table.post("reactions", reaction="cheer", seat=1)
        assert [(message.seat, message.reaction) for message in live.up_to_now()] == [(1, "cheer")]


def test_an_unknown_table_closes_with_its_own_code(site):
    with Device(site, "0" * 20).live() as live, pytest.raises(ConnectionClosed, match="4404"):
        live.next()


def test_watchers_of_a_deleted_table_are_sent_away(site):
    table = site.table()
    with table.live() as live:
        live.next()
        table.call("DELETE")
        with pytest.raises(ConnectionClosed):
            live.next()


def test_a_slow_client_is_never_waited_for_and_skips_to_the_latest_state():
    async def scenario():
        class Stuck:
            async def send_text(self, text):
                await reading.wait()
                received.append(json.loads(text)["seq"])

        reading, received = asyncio.Event(), []
        subscriber = SocketSubscriber(Stuck(), None, protocol=None)
        for seq in range(1000):
            subscriber.send({"type": "state", "seq": seq})
            await asyncio.sleep(0)
        reading.set()
        await asyncio.sleep(0)
        return received

    received = asyncio.run(scenario())
    assert received == sorted(received)
    assert received[-1] == 999
    assert len(received) <= BACKLOG + 1


def test_no_token_or_secret_reaches_a_spectator_the_log_or_the_disk(database, caplog):
    caplog.set_level(logging.INFO)
    with serving(database) as site:
        host = site.table(seats=["human", "open"], win_bar=True)
        spectator = host.stranger()
        with spectator.live() as live, host.live():
            guest = spectator.join(entropy="01")
            key = guest.post("transfer").json()["key"]
            host.play("flip 2", "throw 2")
            live.up_to_now()
            seen = live.heard + [spectator.get(route).text for route in ("", "record", "replay", "verify")]
        table = site.services.registry.tables[host.id]
        secret = table.setup.secret
    tokens = [host.token, guest.token, key]
    for private in [*tokens, secret.value, secret.root, *table.roster.members]:
        assert private not in "".join(seen) + caplog.text
    assert secret.value.encode() in database.read_bytes()
    assert not any(token.encode() in database.read_bytes() for token in tokens)


def test_the_example_bot_plays_a_whole_game(site):
    example = Path(__file__).parents[2] / "examples" / "remote_bot.py"
    table = site.table(seats=["open", "medium"])
    command = [sys.executable, example, site.url, table.id]
    said = subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS)
    assert said == ("I won\n" if 0 in table.state().winners else "I lost\n")
    assert len(example.read_text().splitlines()) <= 20
