"""A real server, a real Chromium, and tables set up through the HTTP interface."""

import json
import shutil
import socket
import subprocess
import sys
import time
from dataclasses import dataclass

import httpx

PHONE = (390, 844)
TABLET = (1024, 768)
DESKTOP = (1440, 900)
SIZES = {"phone": PHONE, "tablet": TABLET, "desktop": DESKTOP}

# A name that leads to this machine but that Chromium treats as any other host: no secure context.
LAN_HOST = "ratz.test"
# A cold start compiles the kernels.
PATIENCE_SECONDS = 300
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# This list replaces Playwright's own, so it repeats what matters here.
_UNWANTED_FEATURES = (
    # These call home.
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,Translate",
    # These change how pages load.
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding,DestroyProfileOnBrowserClose",
    # These draw a toolbar that nobody sees, at a second of CPU for each context.
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton",
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
)
_CHROMIUM_FLAGS = (
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def find_chromium():
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=list(_CHROMIUM_FLAGS))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def storage_state(origin, **items):
    """Playwright's description of a localStorage that holds the page's items, each in format 1."""
    entries = [
        {"name": f"ratz.{name}", "value": json.dumps({"version": 1, "data": data})}
        for name, data in items.items()
        if data is not None
    ]
    return {"cookies": [], "origins": [{"origin": origin, "localStorage": entries}]}


class Server:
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

    def api(self, method, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        response = self._http.request(method, f"api/{path}", json=body, headers=headers)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def table(self, game, seats=("human", "human"), *, board=None, token=None, **settings):
        """A seat is "human", "open", a bot's level or a dict. `board` is a path; the rest are settings."""
        body = {
            "game": game,
            "seats": [_seat(seat) for seat in seats],
            "settings": settings,
            "board": board and board.read_text(encoding="utf-8"),
        }
        created = self.api("POST", "tables", body, token)
        return Table(self, created["id"], created["token"])


def _seat(seat):
    if isinstance(seat, dict):
        return seat
    return {"kind": seat} if seat in ("human", "open") else {"kind": "bot", "level": seat}


@dataclass
class Table:
    """A table as the holder of one token sees it."""

    server: Server
    id: str
    token: str | None

    def api(self, method, route="", body=None):
        return self.server.api(method, f"tables/{self.id}/{route}".rstrip("/"), body, self.token)

    def state(self):
        return self.api("GET")

    def play(self, *moves):
        """Posts the moves, and returns the state after the last."""
        state = self.state()
        for move in moves:
            state = self.api("POST", "moves", {"move": move, "seq": state["seq"]})
        return state

    def join(self, name=None):
        """Takes an open seat from another device, and returns the table as that device sees it."""
        joined = self.server.api("POST", f"tables/{self.id}/join", {"name": name})
        return Table(self.server, self.id, joined["token"])
