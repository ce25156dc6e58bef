"""The page's first load in compressed bytes, and its frame times with the CPU slowed four times.

Run: python -m benchmarks.page (needs Chromium and the test dependencies). It exits 1 if a target is missed.
Each game is watched at full speed and slowed in the same run. Frames count only while something moves.
Frame times are wall-clock times, so run it on an idle machine.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser.harness.chromium import TABLET, launch_chromium, storage_state
from tests.browser.harness.hosts import Server

FIRST_LOAD_LIMIT_KB = 400
MOVES = 20
SLOWDOWN = 4
# At 60 frames a second, a frame that takes longer than this has missed its turn.
LATE_MS = 25
SMOOTH_SHARE = 0.95

TRANSFERRED = """() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"""
RECORD_FRAMES = """() => {
    window.frameTimes = [];
    const table = document.querySelector(".table");
    let last = performance.now();
    requestAnimationFrame(function frame(now) {
        if (table.dataset.settled === "false") frameTimes.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""


def first_load_kb(browser: Browser, server: Server) -> float:
    """Everything that a new device fetches from the home page to the board of its first game."""
    with browser.new_context(locale="en-GB") as context:
        page = context.new_page()
        page.goto(server.url)
        page.get_by_role("link", name="Play Ratzzia").click()
        page.get_by_role("button", name="Play", exact=True).click()
        page.locator('.table[data-settled="true"]').wait_for()
        return float(page.evaluate(TRANSFERRED)) / 1000


def frame_times(browser: Browser, server: Server, game: str, players: int, slowdown: int) -> list[float]:
    table = server.table(game, ["human"] * players)
    storage = storage_state(server.url.rstrip("/"), token=table.token)
    viewport = {"width": TABLET[0], "height": TABLET[1]}
    with browser.new_context(viewport=viewport, storage_state=storage) as context:
        page = context.new_page()
        page.goto(f"{server.url}#/t/{table.id}")
        page.locator(".table").wait_for()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.evaluate(RECORD_FRAMES)
        for _ in range(MOVES):
            seq = table.play(table.call("hint")["moves"][0]["move"])["seq"]
            page.locator(f'.table[data-settled="true"][data-seq="{seq}"]').wait_for()
        return list(page.evaluate("frameTimes"))


def report_frames(label: str, times: list[float]) -> float:
    on_time = sum(length <= LATE_MS for length in times) / len(times)
    cuts = statistics.quantiles(times, n=100)
    print(f"{label:<30}{len(times):>7}{cuts[49]:>9.1f}{cuts[94]:>8.1f}{cuts[98]:>8.1f}{on_time:>10.1%}")
    return on_time


def main() -> int:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        size = first_load_kb(browser, server)
        print(f"First load: {size:.0f} kB (limit {FIRST_LOAD_LIMIT_KB})\n")
        print(f"{'Frame times in ms':<30}{'frames':>7}{'median':>9}{'95%':>8}{'99%':>8}{'on time':>10}")
        shares = [
            report_frames(
                f"{game}, {players} players, {slowdown}x",
                frame_times(browser, server, game, players, slowdown),
            )
            for game, players in (("ruebenratz", 4), ("ratzzia", 5))
            for slowdown in (1, SLOWDOWN)
        ]
    return 0 if size < FIRST_LOAD_LIMIT_KB and min(shares) >= SMOOTH_SHARE else 1


if __name__ == "__main__":
    sys.exit(main())
