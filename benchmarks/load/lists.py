"""People's moves beside open lists of games: `python -m benchmarks.load.lists`.

Each idle page has a game of its own, holds the list's socket, and pings as the page does.
"""

import asyncio
import contextlib
import multiprocessing
import statistics

import click
import httpx
from websockets.asyncio.client import connect

from benchmarks.load.harness import loaded, prepare, show

TABLES = 100
RATE = 200
PING_SECONDS = 45  # As in web/src/transport/listSocket.ts.
GAME = {"game": "ruebenratz", "seats": [{"kind": "human"}, {"kind": "open"}]}


async def _page(url, token, first_ping, opened):
    address = f"ws{url[4:]}api/list-changes"
    protocols = ["ratz.2", f"token.{token}"]
    async with connect(address, subprotocols=protocols, ping_interval=None, proxy=None) as socket:
        await socket.recv()
        opened.set()
        await asyncio.sleep(first_ping)
        while True:
            await socket.send("ping")
            await socket.recv()
            await asyncio.sleep(PING_SECONDS)


def _hold_pages(url, tokens, ready):
    async def hold():
        async with asyncio.TaskGroup() as pages:
            for number, token in enumerate(tokens):
                opened = asyncio.Event()
                pages.create_task(_page(url, token, PING_SECONDS * number / len(tokens), opened))
                await opened.wait()
            ready.set()

    asyncio.run(hold())


@contextlib.contextmanager
def idle_pages(url, tokens):
    ready = multiprocessing.Event()
    pages = multiprocessing.Process(target=_hold_pages, args=(url, tokens, ready), daemon=True)
    pages.start()
    try:
        if not ready.wait(120):
            raise click.ClickException("the pages could not connect")
        yield
        if not pages.is_alive():
            raise click.ClickException("a page lost its socket")
    finally:
        pages.kill()
        pages.join()


@click.command(help=__doc__)
@click.option("--seconds", default=10, show_default=True, help="Of each measurement. Ratz pings every 10.")
@click.option("--rounds", default=2, show_default=True, help="How often both are measured.")
@click.option("--pages", default=2000, show_default=True, help="How many idle pages are open.")
def main(seconds, rounds, pages):
    prepare()
    alone, beside = [], []
    with loaded("ratz", TABLES) as (url, play), httpx.Client(base_url=url, trust_env=False) as http:
        tokens = [http.post("api/tables", json=GAME).json()["token"] for _ in range(pages)]
        for _ in range(rounds):
            play(RATE, 2)
            alone.append(play(RATE, seconds))
            show("No lists", alone[-1])
            with idle_pages(url, tokens):
                play(RATE, 2)
                beside.append(play(RATE, seconds))
                show(f"{pages} idle lists", beside[-1])
    median, tail, cpu = (
        statistics.mean(each[key] for each in beside) / statistics.mean(each[key] for each in alone)
        for key in ("p50_ms", "p99_ms", "cpu_ms")
    )
    click.echo(f"\nWith lists over without: median {median:.2f}, p99 {tail:.2f}, CPU {cpu:.2f} (target: 1)")


if __name__ == "__main__":
    main()
