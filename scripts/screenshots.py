"""Photograph the page in the middle of real games.

Run `python -m scripts.screenshots` for the README's pictures, or add `FOLDER LANGUAGE` for every
screen at every size. It needs Chromium and the test dependencies.
"""

import sys
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import ratz
from tests.browser.harness.chromium import SIZES, launch_chromium, storage_state
from tests.browser.harness.hosts import Server, Table

NAMES = ("Mia", "Opa", "Ben", "Lea", "Tom")
IN_THE_README = {"home": "desktop", "ruebenratz": "tablet", "ratzzia": "tablet", "review": "tablet"}


def is_lively(view: dict[str, Any]) -> bool:
    """Whether a Ratzzia position has enough dice to look at. Rübenratz always has."""
    return "columns" not in view or (
        len(view["rolled"]) >= 2 and sum(map(len, view["columns"].values())) >= 8
    )


def played(server: Server, name: str, players: int, share: float, phase: str, token: str | None) -> Table:
    """A table where bots' moves were played up to a share of the game, and on to the next such phase."""
    seats = [{"kind": "human", "name": n} for n in NAMES[:players]]
    table = server.table(name, seats, token=token)
    state, player = table.state(), ratz.bot("hard", seed=1)
    game = ratz.new(name, players, dice="manual")
    while not state["is_over"]:
        view = state["view"]
        progress = max(view["scores"]) / 25 if name == "ratzzia" else sum(view["scores"]) / 15
        if progress >= share and view["phase"] == phase and is_lively(view):
            break
        for move in state["history"][len(game.history) :]:
            game.play(move)
        state = table.call("move", move=player.choose(game), seq=state["seq"])
    return table


def screens(server: Server) -> tuple[str | None, dict[str, str]]:
    """A device's token, and the route of each screen."""
    over = played(server, "ruebenratz", 2, 1, "over", None)
    token = over.token
    return token, {
        "ratzzia-five": f"t/{played(server, 'ratzzia', 5, 0.3, 'place', token).id}",
        "ratzzia": f"t/{played(server, 'ratzzia', 4, 0.1, 'place', token).id}",
        "ruebenratz": f"t/{played(server, 'ruebenratz', 3, 0.4, 'hop', token).id}",
        "over": f"t/{over.id}",
        "review": f"review/{over.id}/40",
        "dice": f"dice/{over.id}",
        "home": "",
        "setup": "new/ruebenratz",
        "learn": "learn/ratzzia",
        "games": "games",
        "rules": "rules/ratzzia",
    }


def photograph(browser: Browser, url: str, storage: object, size: str, path: Path) -> None:
    viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
    with browser.new_context(viewport=viewport, storage_state=storage, locale="en-GB") as context:
        page = context.new_page()
        page.goto(url, wait_until="networkidle")
        page.wait_for_timeout(3000)
        page.screenshot(path=path)


def main(folder: str | None = None, language: str = "en") -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch)) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        token, routes = screens(server)
        storage = storage_state(server.url.rstrip("/"), token=token, settings={"language": language})
        shots = [(name, size) for name in routes for size in SIZES] if folder else IN_THE_README.items()
        for name, size in shots:
            path = Path(folder, f"{name}-{size}.png") if folder else Path("docs/images", f"{name}.png")
            photograph(browser, f"{server.url}#/{routes[name]}", storage, size, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
