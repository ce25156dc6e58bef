"""The subprotocol that the page speaks: updates in place of whole states, and moves over the socket."""

import asyncio
import json
import random

import pytest

from ratz.server.live.sockets import BACKLOG, PROTOCOL, SocketSubscriber
from ratz.tables import wire
from tests.server.process import PATIENCE_SECONDS


def receive(live):
    """The next message that isn't presence."""
    while (message := json.loads(live.socket.recv(PATIENCE_SECONDS)))["type"] == "presence":
        pass
    return message


def updated(state, update):
    """As web/src/transport/updates.ts does it."""
    fields = {key: value for key, value in update.items() if key not in ("type", "kept", "moves")}
    history = state["history"][: update["kept"]] + update["moves"]
    return state | fields | {"history": history, "view": state["view"] | update["view"]}


@pytest.mark.parametrize("game", ["ruebenratz", "ratzzia"])
def test_updates_add_up_to_the_whole_state_through_moves_undoing_and_seats(site, game):
    host, choose, sizes = site.table(game, ["human", "open"]), random.Random(1).choice, []
    with host.live(protocol=PROTOCOL) as live:
        state = receive(live)
        guest = host.stranger().join(name="Opa")
        with guest.live(max_queue=None):
            host.until(lambda now: now.seats[1].connected)
            host.patch("seats/0", name="Mia")
            for step in range(150):
                whole = host.get().json()
                while state["seq"] < whole["seq"]:
                    update = receive(live)
                    assert wire.Update.model_validate(update).seq == state["seq"] + 1
                    state = updated(state, update)
                    sizes.append(len(json.dumps(update)) / len(json.dumps(whole)))
                assert state == whole
                if state["is_over"]:
                    break
                move = {"move": choose(state["legal_moves"]), "seq": state["seq"]}
                if state["can_undo"] and step % 3 == 0:
                    host.try_undo()
                elif state["to_move"] == 1:
                    guest.post("moves", **move)
                else:
                    live.socket.send(json.dumps(move))
                    state = updated(state, receive(live))
    assert sum(sizes[-20:]) / 20 < 0.5


def test_a_move_is_refused_for_the_same_reason_as_over_http_and_the_socket_lives_on(site):
    host = site.table(seats=["human", "open"])
    guest = host.stranger().join()
    seq = host.state().seq
    good = {"move": "flip 1", "seq": seq}
    tries = {guest: [good], host: [good | {"move": "flop 1"}, good | {"seq": seq - 1}]}
    for device, moves in tries.items():
        with device.live(protocol=PROTOCOL) as live:
            receive(live)
            for move in moves:
                live.socket.send(json.dumps(move))
                answer = device.post("moves", **move)
                expected = {"type": "refused", "seq": move["seq"], "status": answer.status_code}
                assert receive(live) == expected | answer.json()
    with host.stranger().live(protocol=PROTOCOL) as live:
        receive(live)
        for text, code in {
            json.dumps(good): "not_allowed",
            "{": "bad_request",
            b"\xff": "bad_request",
        }.items():
            live.socket.send(text)
            assert wire.Refused.model_validate(receive(live)).code == code
    with host.live() as plain:
        plain.socket.send(json.dumps(good))
        plain.up_to_now()
    assert host.state().history == []


def test_a_page_that_has_fallen_far_behind_asks_for_a_whole_state():
    async def scenario():
        subscriber, wanted = SocketSubscriber(None, None, PROTOCOL), []
        for _ in range(BACKLOG + 2):
            wanted.append(subscriber.wants_updates)
            subscriber.send({"type": "update" if wanted[-1] else "state"})
        subscriber.stop()
        return wanted

    assert asyncio.run(scenario()) == [True] * BACKLOG + [False, True]
