"""The engine's start: what it fetches and runs, and how it fails."""

import struct

import pytest

from tests.site.harness import ProbeError

WANTS_AN_UNKNOWN_IMPORT = b"\0asm\1\0\0\0\1\4\1\x60\0\0\2\7\1\1a\1b\0\0"
WITH_WASM_GC = {"trampoline_call", "Jsv_GetError_import", "JsvError_Check"}
IPAD = "605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
CHROME = "537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36"
HINT = "import ratz; game = ratz.new('ruebenratz'); game.play('flip 0'); ratz.analyse(game).exact"


@pytest.fixture
def probe(new_probe, files, monkeypatch):
    monkeypatch.setattr(files, "sent", [])
    return new_probe()


def spoil(files, monkeypatch, prefix, change):
    monkeypatch.setattr(files, "tamper", lambda name, data: change(data) if name.startswith(prefix) else data)


def holding(contents):
    """Makes a sound Zstandard file of the same length as another, with a skippable frame as padding."""
    frame = b"\x28\xb5\x2f\xfd\x20" + bytes([len(contents)]) + struct.pack("<I", len(contents) << 3 | 1)[:3]
    frame += contents

    def change(data):
        padding = len(data) - len(frame) - 8
        return frame + struct.pack("<II", 0x184D2A50, padding) + bytes(padding)

    return change


def data_sent(files):
    return [path.name.partition("-")[0] for path in files.sent if path.suffix == ".npz"]


def test_data_comes_when_it_is_first_opened(probe, files):
    probe.start()
    probe.python("import ratz; ratz.new('ratzzia').play('roll')")
    assert data_sent(files) == []
    assert [probe.python(HINT) for _ in range(2)] == [True, True]
    assert data_sent(files) == ["two_players"]


@pytest.mark.parametrize(("browser", "used"), [(IPAD, set()), (CHROME, WITH_WASM_GC)], ids=["iPad", "Chrome"])
def test_only_webkit_is_kept_off_webassemblys_garbage_collection(probe, browser, used):
    """If Chrome's half fails, Pyodide has changed those modules: see web/src/engine/webkit.ts."""
    probe.ask("pretend", f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/{browser}")
    probe.start()
    assert set(probe.ask("exported")) - {"f"} == used  # Emscripten wraps a function in a module with an `f`.
    assert probe.python(HINT)


@pytest.mark.parametrize(
    ("prefix", "change", "reason"),
    [
        ("runtime", lambda _: None, "download"),
        ("interpreter", holding(b"not WebAssembly"), "start"),
        ("interpreter", holding(WANTS_AN_UNKNOWN_IMPORT), "start"),
        ("standard", holding(b"[]\n"), "start"),
    ],
)
def test_a_failed_start_says_why(probe, files, monkeypatch, prefix, change, reason):
    spoil(files, monkeypatch, prefix, change)
    with pytest.raises(ProbeError) as failure:
        probe.start()
    assert failure.value.reason == reason


def test_a_browser_without_webassembly_is_told_before_any_download(probe, files):
    probe.ask("forget", "WebAssembly")
    with pytest.raises(ProbeError) as failure:
        probe.start()
    assert failure.value.reason == "unsupported"
    assert not any(path.parent.name == "engine" for path in files.sent)
