"""`ratz serve`, and the bare `ratz` that opens the browser."""

from __future__ import annotations

import contextlib
import math
import os
import signal
import sys
from typing import TYPE_CHECKING

import click

from ratz.core.errors import RatzError
from ratz.server.options import DEFAULTS, Limits, Options, clean_public_url, is_loopback

if TYPE_CHECKING:
    import socket

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
PORT = 7289  # RATZ on a telephone's keys.
_PORTS_TO_TRY = 20

_LIMITS_HELP = "\b\nLimits and their defaults:\n" + "\n".join(f"  {k}={v}" for k, v in DEFAULTS.items())


@click.command(epilog=_LIMITS_HELP)
@click.option("--host", metavar="ADDRESS", help=f"The address to listen on.  [default: {LOOPBACK}]")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, help="0 picks a free one."
)
@click.option("--lan", is_flag=True, help="Serve the home network, and print its address and a QR code.")
@click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="RATZ_DB",
    show_envvar=True,
    help="A SQLite file or a postgresql:// URL.  [default: a file in your data folder]",
)
@click.option("--public-url", metavar="URL", help="Where players reach this server through a proxy.")
@click.option(
    "--keep-days",
    type=click.FloatRange(0),
    metavar="DAYS",
    help="Erase games this long after they end.  [default: never]",
)
@click.option("--limit", "limits", metavar="NAME=VALUE", multiple=True, help="Set a limit; see below.")
def command(
    host: str | None,
    port: int,
    lan: bool,
    db: str | None,
    public_url: str | None,
    keep_days: float | None,
    limits: tuple[str, ...],
) -> None:
    """Serve tables to browsers and remote bots."""
    from ratz.server.startup import network

    host = (host or "").strip().strip("[]") or (EVERY_INTERFACE if lan else LOOPBACK)
    if lan and is_loopback(host):
        raise RatzError(f"--lan can't go with --host {host}, which no other device can reach")
    if keep_days is not None and math.isnan(keep_days):
        raise RatzError("--keep-days must be a number")
    chosen_limits, public_url = Limits.parse(limits), clean_public_url(public_url) if public_url else None
    with network.listen(host, port) as listener:
        address = network.address_of(listener)
        if lan and address.startswith(f"http://{LOOPBACK}:"):
            raise RatzError("--lan found no network: connect to one, or give an address with --host")
        public_url = public_url or (address if lan else None)
        options = Options(is_loopback(host), public_url, chosen_limits, keep_days)
        _serve(listener, address, db, options, show_qr_code=lan)


def play_here() -> None:
    """Serve on this machine and open the page. If Ratz is running already, only open the page."""
    from ratz.server.startup import banner, network

    # A browser keeps a token for each port, so the same one is tried first every time.
    for port in (*range(PORT, PORT + _PORTS_TO_TRY), 0):
        with contextlib.suppress(network.PortTaken), network.listen(LOOPBACK, port) as listener:
            _serve(listener, network.address_of(listener), os.environ.get("RATZ_DB"), Options(), browse=True)
            return
        if network.is_ratz(LOOPBACK, port):
            click.echo(f"Ratz is running already at {network.url_of(LOOPBACK, port)}")
            banner.open_browser(network.url_of(LOOPBACK, port))
            return


def _serve(
    listener: socket.socket,
    address: str,
    db: str | None,
    options: Options,
    *,
    show_qr_code: bool = False,
    browse: bool = False,
) -> None:
    from ratz.server.services import Services
    from ratz.server.startup import banner, running
    from ratz.store import Store

    banner.log_to_terminal()
    services = Services(Store(db), options)
    running.tune_process()
    services.precompiler.owns_process = True
    server = running.Server(services, lambda: banner.show_banner(services, address, show_qr_code, browse))
    # A terminal that is closed stops Ratz as Ctrl-C does, unless it was started with nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, server.handle_exit)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener])
    if not server.started:
        raise RatzError("the server stopped before it had started")
    # Everything is on disk. A thread that is compiling or thinking can't be stopped, and isn't waited for.
    sys.stdout.flush()
    os._exit(0)
