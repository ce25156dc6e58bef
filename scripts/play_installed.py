"""Check an installed Ratz: serve the page, and play a whole game of each kind over HTTP.

It needs nothing but the package, and CI runs it outside the checkout.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Any

import ratz

PATIENCE_SECONDS = 600
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url: str, body: object = None, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    request = urllib.request.Request(url, None if body is None else json.dumps(body).encode(), headers)
    with DIRECT.open(request, timeout=PATIENCE_SECONDS) as answer:
        content: bytes = answer.read()
    return content


def play(site: str, name: str, record: Path) -> None:
    seats = [{"kind": "human", "name": "Mia"}, {"kind": "bot", "level": "hard"}]
    made = json.loads(fetch(f"{site}api/tables", {"game": name, "seats": seats}))
    table, player = f"{site}api/tables/{made['id']}", ratz.bot("medium", seed=1)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        state: dict[str, Any] = json.loads(fetch(table))
        record.write_bytes(fetch(f"{table}/record"))
        if state["is_over"]:
            print(ratz.load(record))
            return
        if state["to_move"] == 0:
            move = {"move": player.choose(ratz.load(record)), "seq": state["seq"]}
            fetch(f"{table}/moves", move, made["token"])
        else:
            time.sleep(0.02)
    sys.exit(f"the game of {name} did not end")


def main() -> None:
    if "site-packages" not in ratz.__file__:
        sys.exit(f"this is not an installed Ratz: {ratz.__file__}")
    command = Path(sys.executable).with_name("ratz")
    with tempfile.TemporaryDirectory() as folder:
        arguments = [str(command), "serve", "--port", "0", "--db", f"{folder}/ratz.db"]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                site = server.stdout.readline().split()[-1]
                script = re.findall(r'src="\./([^"]+\.js)"', fetch(site).decode())[0]
                print(f"The page is served, with {len(fetch(site + script)):,} bytes of script.")
                for name in ("ruebenratz", "ratzzia"):
                    record = Path(folder, f"{name}.ratz")
                    play(site, name, record)
                    subprocess.run([command, "verify", record], check=True, stdout=subprocess.DEVNULL)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
