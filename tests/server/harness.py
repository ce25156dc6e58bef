"""A real server on a thread of the test process, and a client that plays at its tables."""

import contextlib
import json
import random
import threading

import httpx
from websockets.sync.client import connect

from ratz.server.options import Limits, Options
from ratz.server.services import Services
from ratz.server.startup import network, precompiler
from ratz.server.startup.running import Server
from ratz.store import Store
from ratz.tables import wire
from tests.server.process import PATIENCE_SECONDS, wait_for


@contextlib.contextmanager
def serving(database, *limits, **options):
    """Gives a `Site`. `limits` are written as on the command line."""
    # A compiler on another thread would slow every request down.
    precompiler.load_rules()
    for stage in precompiler.stages():
        precompiler.load_bots_for(*stage)
    services = Services(Store(str(database)), Options(limits=Limits.parse(limits), **options))
    server = Server(services)
    with network.listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_for(lambda: server.started)
            with Site(network.address_of(listener)) as site:
                site.services = services
                yield site
        finally:
            server.should_exit = True
            thread.join()


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def refusal(response):
    """Its status and code."""
    return response.status_code, wire.Problem.model_validate(response.json()).code


def seat_of(word):
    if isinstance(word, dict):
        return word
    return {"kind": word} if word in ("human", "open") else {"kind": "bot", "level": word}


class Site(httpx.Client):
    def __init__(self, url, verify=False):
        super().__init__(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False, verify=verify)
        self.url = url

    def create(self, game="ruebenratz", seats=("human", "human"), token=None, board=None, **settings):
        body = {"game": game, "seats": list(map(seat_of, seats)), "settings": settings, "board": board}
        return self.post("api/tables", json=body, headers=bearer(token))

    def table(self, *arguments, **options):
        return self.device(self.create(*arguments, **options))

    def device(self, created):
        assert created.status_code == 201, created.text
        return Device(self, created.json()["id"], created.json()["token"])


class Device:
    """One token's view of one table. Every state that it sees is checked against the wire model."""

    def __init__(self, site, table_id, token=None):
        self.site, self.id, self.token = site, table_id, token

    def at(self, site):
        return Device(site, self.id, self.token)

    def stranger(self):
        return Device(self.site, self.id)

    def call(self, method, route="", **body):
        path = f"api/tables/{self.id}/{route}".rstrip("/")
        return self.site.request(method, path, json=body or None, headers=bearer(self.token))

    def get(self, route=""):
        return self.call("GET", route)

    def post(self, route, **body):
        return self.call("POST", route, **body)

    def patch(self, route, **body):
        return self.call("PATCH", route, **body)

    def state(self):
        return checked_state(self.get())

    def join(self, **body):
        return Device(self.site, self.id, self.post("join", **body).raise_for_status().json()["token"])

    def listed(self):
        listing = self.site.get("api/tables", headers=bearer(self.token)).json()
        return {table.id: table for table in wire.TableList.model_validate(listing).tables}

    def try_move(self, move):
        return self.post("moves", move=move, seq=self.state().seq)

    def try_undo(self):
        return self.post("undo", seq=self.state().seq)

    def play(self, *moves):
        return [checked_state(self.try_move(move)) for move in moves][-1]

    def until(self, condition):
        return wait_for(lambda: condition(state := self.state()) and state)

    def finish(self, *others):
        """Play Rübenratz to its end with every device given, heading for the stalk."""
        state = self.state()
        holders = {seat: device for device in (self, *others) for seat in device.state().you.seats}
        while not state.is_over:
            if state.to_move in holders:
                state = checked_state(holders[state.to_move].post("moves", move=eager(state), seq=state.seq))
            else:
                state = self.state()
        return self.state()

    @contextlib.contextmanager
    def live(self, chatty=True, protocol="ratz", **options):
        url = f"ws{self.site.url[4:]}api/tables/{self.id}/live"
        offered = [protocol, *([f"token.{self.token}"] if self.token else [])] if chatty else None
        with connect(
            url, subprotocols=offered, open_timeout=PATIENCE_SECONDS, proxy=None, **options
        ) as socket:
            yield Live(socket)

    @contextlib.contextmanager
    def list_changes(self):
        url = f"ws{self.site.url[4:]}api/list-changes"
        with connect(
            url, additional_headers=bearer(self.token), open_timeout=PATIENCE_SECONDS, proxy=None
        ) as socket:
            yield ListChanges(socket)


class ListChanges:
    def __init__(self, socket):
        self.socket = socket

    def wait(self):
        return json.loads(self.socket.recv(PATIENCE_SECONDS))["type"]

    def count(self):
        """How many have been sent since the last count."""
        self.socket.send("ping")
        return len(list(iter(self.wait, "pong")))


class Live:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    def next(self):
        self.heard.append(self.socket.recv(PATIENCE_SECONDS))
        message = json.loads(self.heard[-1])
        return getattr(wire, message["type"].title()).model_validate(message)

    def until(self, kind, condition=lambda message: True):
        while not ((message := self.next()).type == kind and condition(message)):
            pass
        return message

    def up_to_now(self):
        """Every message that has been sent so far."""
        self.socket.send("ping")
        messages = []
        while (message := self.next()).type != "pong":
            messages.append(message)
        return messages


def checked_state(response):
    assert response.status_code == 200, response.text
    return wire.State.model_validate_json(response.content, strict=True)


def eager(state):
    """A Rübenratz move that brings the end of the game nearer."""
    hops, stalk = state.view["hops"], state.view["stalk"]
    if not hops:
        return random.Random(state.seq).choice(state.legal_moves)
    return min(hops, key=lambda move: min((hops[move][-1] - stalk) % 16, (stalk - hops[move][-1]) % 16))
