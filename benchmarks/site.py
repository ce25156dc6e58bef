"""The static site's engine in Chromium: its download, its start, `expert`'s thinking, and its memory.

Run: python -m benchmarks.site [PART ...] (needs Chromium, the test dependencies and the site's tools).
It exits 1 if a target is missed. The start is beside the stock Pyodide's, and thinking beside native code.
"""

import gzip
import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.ratzzia_strength.boards import typed_board
from scripts.build_site.tools import WEB
from tests import samples
from tests.browser.harness.chromium import launch_chromium
from tests.browser.harness.site import OVERHEAR_ENGINE, ask_page
from tests.site import answers
from tests.site.harness import SUB_PATH, FileServer, Probe, built_probe, built_site

FIRST_GAME_MB, SITE_MB, MEMORY_MB = 10, 18, 150
START_RATIO, THINKING_RATIO = 1.2, 2.5
STARTS = 3
# Game, players, games, and the most moves of each.
THINKING = [
    ("ratzzia", 2, 1, 150),
    ("ratzzia", 5, 1, 100),
    ("ruebenratz", 2, 10, 1000),
    ("ruebenratz", 4, 3, 1000),
]


def size(_browser: Browser, server: FileServer) -> bool:
    site = server.folders[SUB_PATH]
    sizes = {
        path: min(path.stat().st_size, len(gzip.compress(path.read_bytes()))) / 1e6
        for path in site.rglob("*")
        if path.is_file()
    }
    manifest = json.loads((site / "engine" / "manifest.json").read_bytes())
    later = {name: sizes[site / "engine" / file["name"]] for name, file in manifest["onDemand"].items()}
    whole = sum(sizes.values())
    # An upper bound: it counts every page and language.
    first = whole - sum(later.values())
    largest = {
        game: first + max(mb for name, mb in later.items() if game in name)
        for game in ("ruebenratz", "ratzzia")
    }
    print(f"Compressed: {first:.1f} MB without the bots' data, {whole:.1f} MB in all (limit {SITE_MB})")
    for game, mb in largest.items():
        print(f"  a first game of {game}: at most {mb:.1f} MB (limit {FIRST_GAME_MB})")
    return max(largest.values()) <= FIRST_GAME_MB and whole <= SITE_MB


def lesson(browser: Browser, server: FileServer) -> bool:
    """A first lesson in the browser and natively."""
    board = typed_board(3).to_toml()
    with _engine(browser, server) as probe:
        for share in (0.05, 1):  # The first only loads and compiles.
            before = time.process_time(), _cpu()
            answers.lesson(board, share)
            probe.call(answers.lesson, board, share)
        here, there = time.process_time() - before[0], _cpu() - before[1]
    print(
        f"A first lesson: {there:.1f} s, natively {here:.1f} s: {there / here:.2f} (limit {THINKING_RATIO})"
    )
    return there / here <= THINKING_RATIO


def start(browser: Browser, server: FileServer) -> bool:
    def stock(page: Page) -> None:
        Probe(page, server).ask("startStock", f"{server.origin}/stock/pyodide.mjs")

    def ours(page: Page) -> None:
        page.add_init_script(OVERHEAR_ENGINE)
        page.goto(server.origin + SUB_PATH, timeout=0)
        page.wait_for_function("() => engines.length", timeout=0)
        ask_page(page, "create", game="ratzzia", seats=[{"kind": "human"}] * 2)

    def timed(begin: Callable[[Page], None]) -> tuple[float, float]:
        with browser.new_context(service_workers="block") as context:
            page = context.new_page()
            wall, cpu = time.perf_counter(), _cpu()
            begin(page)
            return time.perf_counter() - wall, _cpu() - cpu

    runs = [(timed(ours), timed(stock)) for _ in range(STARTS)]
    ratios = []
    for column, clock in enumerate(("wall", "CPU")):
        mine, peer = (statistics.median(run[side][column] for run in runs) for side in (0, 1))
        ratios.append(mine / peer)
        print(
            f"Start, {clock} time: {mine:.2f} s, stock {peer:.2f} s: {mine / peer:.2f} (limit {START_RATIO})"
        )
    return max(ratios) <= START_RATIO


def thinking(browser: Browser, server: FileServer) -> bool:
    ratios = []
    with _engine(browser, server) as probe:
        for name, players, games, moves in THINKING:
            native = web = 0.0
            for seed in range(games + 1):
                question = name, players, "expert", moves if seed else 12, seed
                before = time.process_time(), _cpu()
                answers.bots_game(*question)
                probe.call(answers.bots_game, *question)
                if seed:  # The first only loads and compiles.
                    native += time.process_time() - before[0]
                    web += _cpu() - before[1]
            ratios.append(web / native)
            print(
                f"expert, {name} for {players}: {web:.2f} s of CPU, native {native:.2f} s: {web / native:.2f}"
            )
    return max(ratios) <= THINKING_RATIO


def memory(browser: Browser, server: FileServer) -> bool:
    with _engine(browser, server) as probe:
        for seed, (name, players) in enumerate((samples.SETUPS * 2)[:10]):
            probe.call(answers.reviewed_game, name, players, seed)
            print(f"Heap after {name} for {players}: {probe.ask('heapBytes') / 1e6:.0f} MB")
        heap = probe.ask("heapBytes") / 1e6
        files = (
            probe.python("import pathlib; sum(p.stat().st_size for p in pathlib.Path('/library').rglob('*'))")
            / 1e6
        )
        process = max(renderer.memory_full_info().uss for renderer in _renderers()) / 1e6
    print(f"Ten games with reviews: a heap of {heap:.0f} MB and {files:.0f} MB of files (limit {MEMORY_MB})")
    print(f"  Chromium's whole process for the tab: {process:.0f} MB")
    return heap + files < MEMORY_MB


@contextmanager
def _engine(browser: Browser, server: FileServer) -> Iterator[Probe]:
    with browser.new_context() as context:
        probe = Probe(context.new_page(), server)
        probe.start()
        probe.python("import ratz.browser.host")
        probe.copy(Path(answers.__file__), Path(samples.__file__))
        yield probe


def _renderers() -> list[psutil.Process]:
    return [child for child in psutil.Process().children(True) if "=renderer" in " ".join(child.cmdline())]


def _cpu() -> float:
    return float(sum(sum(renderer.cpu_times()[:2]) for renderer in _renderers()))


def main(names: list[str]) -> int:
    known = {part.__name__: part for part in (size, start, thinking, lesson, memory)}
    if not known.keys() >= set(names):
        sys.exit(f"The parts are {', '.join(known)}.")
    parts = [known[name] for name in names or known]
    with tempfile.TemporaryDirectory() as scratch:
        folders = {SUB_PATH: built_site(Path(scratch)), "/probe/": built_probe(Path(scratch))}
        with (
            FileServer(folders | {"/stock/": WEB / "node_modules" / "pyodide"}) as server,
            sync_playwright() as playwright,
            launch_chromium(playwright) as browser,
        ):
            met = [part(browser, server) for part in parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
