"""What holds the tables. Tests ask it through `call`, by the names of the page's own operations."""

import socket
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

import httpx

from ratz.tables.operations import OPERATIONS

# A cold start compiles the kernels.
PATIENCE_SECONDS = 300


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Host(ABC):
    """Serves the page at `url`."""

    url: str

    @abstractmethod
    def call(self, operation, token=None, **args):
        """Does one of the `OPERATIONS`, as the holder of the token."""

    def token_for(self, route):
        """The token that a device needs to look at this route."""
        return

    def stored_for(self, token):
        """What a browser needs besides the token, as parts of an origin in Playwright's storage state."""
        return {}

    def attach(self, page, token):  # noqa: B027
        """Called with each page before it loads."""

    def table(self, game, seats=("human", "human"), *, board=None, token=None, **settings):
        """A seat is "human", "open", a bot's level or a dict. `board` is a path or a built-in name."""
        start = {name: settings.pop(name) for name in ("carrots", "goal", "position") if name in settings}
        body = {
            "game": game,
            "seats": [_seat(seat) for seat in seats],
            "settings": settings,
            "board": board.read_text(encoding="utf-8") if isinstance(board, Path) else board,
        }
        created = self.call("create", token, **body, **start)
        return Table(self, created["id"], created["token"])

    def import_record(self, text):
        created = self.call("import", file=text.encode())
        return Table(self, created["id"], created["token"])


class Server(Host):
    """`ratz serve` on loopback. It keeps its port and its database when it is started again."""

    def __init__(self, folder, *flags, port=None):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self._log = folder / "server.log"
        address = ("--host", "127.0.0.1", "--port", str(self.port))
        self._command = [sys.executable, "-m", "ratz", "serve", *address, "--db", folder / "ratz.db", *flags]
        self._http = httpx.Client(base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._http.close()

    def start(self):
        with self._log.open("a") as log:
            self._process = subprocess.Popen(self._command, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._is_ready():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self._log.read_text()}")
            time.sleep(0.1)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _is_ready(self):
        try:
            return self._http.get("healthz").is_success
        except httpx.TransportError:
            return False

    def call(self, operation, token=None, **args):
        method, route = OPERATIONS[operation].route.split()
        path = "api/" + route.format(id=args.pop("id", None))
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        content = args.pop("file", None)
        response = self._http.request(method, path, json=args or None, content=content, headers=headers)
        assert response.is_success, response.text
        return response.json() if response.content else None


def _seat(seat):
    if isinstance(seat, dict):
        return seat
    return {"kind": seat} if seat in ("human", "open") else {"kind": "bot", "level": seat}


@dataclass
class Table:
    """A table as the holder of one token sees it."""

    host: Host
    id: str
    token: str | None

    def call(self, operation, **args):
        return self.host.call(operation, self.token, id=self.id, **args)

    def state(self):
        return self.call("state")

    def play(self, *moves):
        """Posts the moves, and returns the state after the last."""
        state = self.state()
        for move in moves:
            state = self.call("move", move=move, seq=state["seq"])
        return state

    def join(self, name=None):
        """Takes an open seat from another device, and returns the table as that device sees it."""
        joined = self.host.call("join", id=self.id, name=name)
        return Table(self.host, self.id, joined["token"])
