"""The memory that saving and restoring a backup take on the site, beside the same page when idle.

Run: python -m benchmarks.site_backup [GAMES] (needs what benchmarks.site needs). It exits 1 if the target is
missed. Memory is what all of Chromium's processes hold besides mapped files, sampled ten times a second.
"""

import itertools
import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

import ratz
from ratz.tables.model import tokens
from ratz.tables.model.setups import Secret
from tests.browser.harness.chromium import launch_with_profile
from tests.browser.harness.site import OVERHEAR_ENGINE, NativeEngine, ask_page
from tests.site.harness import SUB_PATH, FileServer, built_site

GAMES, EXTRA_MB = 500, 100
PLAYED = 10
SEATS = [{"kind": "human", "name": "Mia"}, {"kind": "human", "name": "Opa"}]


def _finished_games() -> list[dict]:
    """Both games in turn, played to the end at tables, so that each decision is a stored change."""
    with NativeEngine() as engine:
        for number in range(PLAYED):
            name = ("ratzzia", "ruebenratz")[number % 2]
            state = engine.call("state", id=engine.call("create", game=name, seats=SEATS)["id"])
            game, player = ratz.new(name, dice="manual"), ratz.bot("easy", seed=number)
            while not state["is_over"]:
                for move in state["history"][len(game.history) :]:
                    game.play(move)
                state = engine.call("move", id=state["id"], seq=state["seq"], move=player.choose(game))
        stored = engine.database
        for change in itertools.chain(*stored.logs.values()):
            del change["table_id"], change["seq"]
        return [{"entry": entry, "changes": stored.changes(entry["id"])} for entry in stored.entries()]


def _write_first_format(path: Path, count: int) -> None:
    """It needs no checks. Each copy gets a secret of its own, which makes it another game."""
    games, lines = _finished_games(), []
    for number in range(count):
        game = games[number % PLAYED]
        setup = json.loads(game["entry"]["setup"]) | {"secret": Secret.new().model_dump()}
        entry = game["entry"] | {"id": tokens.new_table_id(), "setup": json.dumps(setup)}
        lines.append(json.dumps({"entry": entry, "changes": game["changes"]}, separators=(",", ":")))
    path.write_text(
        '{"format":"ratz-backup","version":1,"boards":[],"games":[\n' + ",\n".join(lines) + "\n]}\n"
    )


def _megabytes() -> float:
    total = 0
    for child in psutil.Process().children(True):
        with suppress(psutil.Error):
            memory = child.memory_info()
            total += memory.rss - memory.shared if "chrom" in child.name() else 0
    return total / 1e6


def _measure(title: str, work: Callable[[], object]) -> float:
    idle, done, began = _megabytes(), Event(), time.perf_counter()

    def watch() -> float:
        peak = idle
        while not done.wait(0.1):
            peak = max(peak, _megabytes())
        return peak

    with ThreadPoolExecutor() as pool:
        watching = pool.submit(watch)
        try:
            work()
        finally:
            done.set()
    peak, seconds = watching.result(), time.perf_counter() - began
    print(
        f"{title}: {peak - idle:.0f} MB over {idle:.0f} MB when idle ({peak / idle:.2f}), in {seconds:.0f} s"
    )
    return peak - idle


@contextmanager
def _new_device(playwright: Playwright, url: str) -> Iterator[Page]:
    with (
        tempfile.TemporaryDirectory() as profile,
        launch_with_profile(playwright, profile, locale="en-GB", service_workers="block") as context,
    ):
        page = context.pages[0]
        page.set_default_timeout(0)
        page.add_init_script(OVERHEAR_ENGINE)
        page.goto(f"{url}#/games")
        page.wait_for_selector(".notice-screen .go")
        page.wait_for_timeout(5000)
        yield page


def _restore(page: Page, path: Path, count: int) -> float:
    def work() -> None:
        page.locator(".backup input").set_input_files(path)
        page.wait_for_selector(".callout")
        page.wait_for_selector(".saved-game")

    extra = _measure(f"Restoring {count} games, {path.stat().st_size / 1e6:.0f} MB, from {path.stem}", work)
    if len(ask_page(page, "list", start=count - 1)["tables"]) != 1:
        sys.exit(f"Not all games came back: {page.locator('.callout').inner_text()}")
    return extra


def main(count: int) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        first, second = Path(scratch, "format 1.json"), Path(scratch, "format 2.json")
        _write_first_format(first, count)
        with FileServer({SUB_PATH: built_site(Path(scratch))}) as server, sync_playwright() as playwright:
            with _new_device(playwright, server.origin + SUB_PATH) as page:

                def save() -> None:
                    with page.expect_download() as started:
                        page.get_by_role("button", name="Save a backup").click()
                    started.value.save_as(second)

                extras = [_restore(page, first, count)]
                _measure("Saving them", save)
            with _new_device(playwright, server.origin + SUB_PATH) as page:
                extras.append(_restore(page, second, count))
    print(f"The limit for restoring {GAMES} games is {EXTRA_MB} MB over idle.")
    return 0 if count > GAMES or max(extras) <= EXTRA_MB else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
