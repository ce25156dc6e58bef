"""`ratz` and `ratz serve`."""

import asyncio
import os
import signal
import socket
from types import SimpleNamespace

import pytest

from ratz import cli
from ratz.commands import serve
from ratz.kernels.runtime import cache_marks
from ratz.server.options import Options, clean_public_url
from ratz.server.startup import banner, network, precompiler
from tests.server.harness import Site
from tests.server.process import ServerProcess, free_port, wait_for


def run(*arguments):
    with pytest.raises(SystemExit) as ended:
        cli.main(arguments)
    return ended.value.code


@pytest.fixture
def served(monkeypatch):
    """The calls that would have started a server."""
    calls = []
    monkeypatch.setattr(serve, "_serve", lambda *arguments, **flags: calls.append((*arguments, flags)))
    return calls


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--limit", "conections=5"], "try connections"),
        (["--limit", "connections=many"], "whole number"),
        (["--public-url", "example.org/ratz"], "should look like"),
        (["--lan", "--host", "localhost"], "no other device"),
        (["--db", "."], "can't open the database"),
        (["--keep-days", "-1"], "--keep-days"),
        (["--keep-days", "nan"], "--keep-days"),
    ],
)
def test_bad_options_end_in_a_message(capsys, arguments, cause):
    assert run("serve", "--port", "0", *arguments) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with network.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert run("serve", "--port", str(port)) == 2
    assert f"port {port} is in use" in capsys.readouterr().err


def test_a_public_url_is_written_as_browsers_do():
    assert clean_public_url(" HTTPS://Rüben.example:443/Games ") == "https://xn--rben-0ra.example/Games/"


def test_bare_ratz_opens_the_browser_on_a_server_that_runs_already(site, served, monkeypatch):
    opened = []
    monkeypatch.setattr(serve, "PORT", site.base_url.port)
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert (run(), opened, served) == (0, [site.url], [])


def test_bare_ratz_serves_once_on_loopback_and_browses(served, monkeypatch):
    monkeypatch.setattr(serve, "PORT", free_port())
    assert run() == 0
    assert [call[1:] for call in served] == [
        (f"http://127.0.0.1:{serve.PORT}/", None, Options(), {"browse": True})
    ]


def test_lan_invites_to_the_home_networks_address(served, monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.9", "wlan0": "192.168.1.20"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()
    }
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: {"eth0": SimpleNamespace(isup=False)})

    class Unbound(socket.socket):
        def getsockname(self):
            return asked[0]

    asked = []
    monkeypatch.setattr(network, "listen", lambda *address: asked.append(address) or Unbound())
    assert run("serve", "--lan") == 0
    *_, options, flags = served[0]
    assert (options.loopback, options.public_url) == (False, "http://192.168.1.20:7289/")
    assert flags == {"show_qr_code": True}
    del addresses["docker0"], addresses["wlan0"]
    assert run("serve", "--lan") == 2


def test_the_banner_has_the_address_a_qr_code_and_progress(site, capsys, monkeypatch):
    async def greet():
        stages = SimpleNamespace(rules=asyncio.Event(), finished=asyncio.Event())
        stages.finished.set()
        services = SimpleNamespace(options=Options(), store=site.services.store, precompiler=stages)
        greeted = asyncio.create_task(banner.show_banner(services, site.url, show_qr_code=True, browse=False))
        for _ in range(20):
            await asyncio.sleep(0)
        stages.rules.set()
        await greeted

    monkeypatch.setattr(banner, "_QUIET_SECONDS", 0)
    asyncio.run(greet())
    out, err = capsys.readouterr()
    assert out.startswith(f"Ratz is at {site.url}\n")
    assert out.count("█") > 100
    assert "Compiling the rules" in err


def test_the_cache_is_cold_until_it_is_marked_and_never_if_it_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr(cache_marks, "_cache_folder", lambda _: str(tmp_path))
    assert precompiler.cache_is_cold()
    cache_marks.mark_filled(precompiler.CACHE_MARK)
    assert not precompiler.cache_is_cold()
    monkeypatch.setattr(cache_marks, "_cache_folder", lambda _: None)
    assert not precompiler.cache_is_cold()


def test_without_a_writable_home_it_does_not_start_and_says_what_to_do(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RATZ_DATA_DIR", str(tmp_path / "file" / "data"))
    monkeypatch.setattr(banner, "log_to_terminal", lambda: None)
    assert run("serve", "--port", "0") == 2
    assert "--db :memory:" in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_closing_the_terminal_ends_it_quietly_with_all_games_in_one_file(tmp_path, ending):
    number = getattr(signal, ending)
    heard = {"preexec_fn": lambda: signal.signal(number, signal.SIG_DFL)}
    with ServerProcess("--db", tmp_path / "games.db", **heard) as server, Site(server.url) as site:
        assert site.table().play("flip 1").seq == 1
        server.process.send_signal(number)
        wait_for(lambda: server.process.poll() is not None)
        said = server.stop()
    assert (server.process.returncode, "Traceback" in said) == (0, False)
    assert sorted(os.listdir(tmp_path)) == ["games.db", "games.db-lock"]
