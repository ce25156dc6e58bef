"""The engine's files: Pyodide, the libraries, Ratz and its data. web/src/engine loads them."""

import base64
import hashlib
import json
import os
import shutil
import sys
import zipfile
from pathlib import Path
from typing import Any

from . import pruning, sources
from .cache import cached
from .kernels import kernel_module
from .tools import HERE, WEB, pyodide_pin, run, say

_PYODIDE = WEB / "node_modules" / "pyodide"
# These and wheels.txt must change whenever Pyodide's Python or ABI does.
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"

_WITHOUT_NUMBA = b"from ratz.kernels.runtime.compiler import only_in_kernels as __getattr__\n"
_FROM_PYODIDE = {"js", "pyodide_js", "os.path", "collections.abc"}
_ON_DEMAND = (".npz", ".bin")  # Networks, the solved game, and chardet's models.
_PASSED_ON = ("RATZ_LESSON_SECONDS",)
_RECIPE = [Path(__file__), HERE / "pack.mjs", HERE / "pack.py"]

Files = dict[str, bytes]


def build_engine(folder: Path) -> None:
    """Fill a new folder. Files are named by their contents, and `manifest.json` lists them."""
    everything = sources.read_modules()
    sources.check_declarations(everything)
    modules = sources.for_browsers(everything)
    libraries = _libraries()
    sources.check_imports(modules, {*(libraries / "modules.txt").read_text().split(), *_FROM_PYODIDE})
    ours = _ours(modules, kernel_module(modules), libraries)
    folder.mkdir()

    def add(name: str, data: bytes) -> str:
        stem, suffix = name.rsplit(".", 1)
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}.{suffix}"
        (folder / name).write_bytes(data)
        return name

    def download(path: Path) -> dict[str, Any]:
        data = path.read_bytes()
        digest = base64.b64encode(hashlib.sha256(data).digest()).decode()
        return {"name": add(path.name, data), "bytes": len(data), "sha256": digest}

    on_demand = [(sources.SOURCE, path) for path in sources.data_files() if path.suffix in _ON_DEMAND]
    on_demand += [(libraries / "data", path) for path in sorted(libraries.glob("data/**/*.*"))]
    manifest = {
        "loader": add("pyodide.js", (_PYODIDE / "pyodide.mjs").read_bytes()),
        "runtime": add("runtime.js", (_PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "lockFile": json.dumps(json.loads((_PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}),
        "interpreter": download(libraries / "interpreter.bin"),
        "bundles": [
            download(path) for path in (libraries / "standard.bin", libraries / "packages.bin", ours)
        ],
        "onDemand": {path.relative_to(home).as_posix(): download(path) for home, path in on_demand},
        "environment": {name: os.environ[name] for name in _PASSED_ON if name in os.environ},
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1))


def wheels() -> list[Path]:
    def download(folder: Path) -> None:
        say("Downloading the wheels.")
        options = ["--require-hashes", "--no-deps", "--only-binary=:all:", f"--platform={_PLATFORM}"]
        options += [f"--python-version={_PYTHON}", f"--dest={folder}", "--requirement"]
        run("Downloading the wheels", sys.executable, "-m", "pip", "download", *options, HERE / "wheels.txt")

    return sorted(cached("wheels", [HERE / "wheels.txt"], download).glob("*.whl"))


def _libraries() -> Path:
    def make(folder: Path) -> None:
        standard = pruning.prune(_unzip(_PYODIDE / "python_stdlib.zip"))
        packages = pruning.prune({name: data for wheel in wheels() for name, data in _unzip(wheel).items()})
        data = {name: packages.pop(name) for name in list(packages) if name.endswith(_ON_DEMAND)}
        say("Precompiling and compressing Python and the libraries. This takes a minute, once.")
        _write(folder / "standard", standard)
        _write(folder / "packages", packages)
        shutil.copyfile(_PYODIDE / "pyodide.asm.wasm", folder / "interpreter.wasm")
        _pack(folder, optimise=2)
        _write(folder / "data", data)
        names = [*(folder / "builtins.txt").read_text().split(), *map(_module_name, standard | packages)]
        (folder / "modules.txt").write_text(" ".join(names))
        # With this, Pyodide starts three times as fast to pack Ratz.
        shutil.make_archive(str(folder / "standard"), "zip", folder / "standard")

    inputs = [pyodide_pin()["integrity"], HERE / "wheels.txt", Path(pruning.__file__), *_RECIPE]
    return cached("libraries", inputs, make)


def _ours(modules: dict[str, sources.Module], kernels: Path, libraries: Path) -> Path:
    paths = {
        module.path: _WITHOUT_NUMBA if module.needs_numba else module.path.read_bytes()
        for module in modules.values()
    }
    paths |= {path: path.read_bytes() for path in sources.data_files() if path.suffix not in _ON_DEMAND}
    files = {path.relative_to(sources.SOURCE).as_posix(): data for path, data in paths.items()}
    files |= {path.name: path.read_bytes() for path in kernels.iterdir()}

    def make(folder: Path) -> None:
        _write(folder / "ratz", files)
        _pack(folder, optimise=0, standard=libraries / "standard.zip")

    return cached("ratz", [*files, *files.values(), libraries.name], make) / "ratz.bin"


def _pack(folder: Path, optimise: int, standard: Path | None = None) -> None:
    arguments = [_PYODIDE, folder, str(optimise), *([standard] if standard else [])]
    run("Precompiling Python", "node", HERE / "pack.mjs", *arguments)


def _module_name(name: str) -> str:
    return name.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _unzip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _write(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
