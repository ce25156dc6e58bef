"""Run Ratz from a checkout with nothing but Python.

    python3 run.py [COMMAND ...]     play, or run any `ratz` command
    python3 run.py test [OPTION ...] run the tests; --all adds the static site's and the slow ones
    python3 run.py site FOLDER       build the static site

The first run installs what is needed into .venv beside this file.
"""

import hashlib
import os
import platform
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Ratz needs Python 3.11 or later.")

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(testing: bool) -> None:
    """Install the package, unless that was done since its requirements last changed."""
    settings = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    stamp = VENV / ("ready-to-test" if testing else "ready-to-play")
    digest = hashlib.sha256(f"{ROOT}{settings}".encode()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    if (sys.platform, platform.machine()) == ("darwin", "x86_64") and sys.version_info >= (3, 14):
        sys.exit("On an Intel Mac, Ratz needs Python 3.11, 3.12 or 3.13: Numba isn't built for later ones.")
    print(f"Installing into {VENV}. This takes a minute or two, once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Python could not make that folder. On Debian and Ubuntu, install python3-venv first.")
    wanted = ["--editable", "."]
    if testing:
        project = tomllib.loads(settings)
        extras = ",".join(project["project"]["optional-dependencies"])
        wanted = ["--editable", f".[{extras}]", *project["dependency-groups"]["test"]]
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", *wanted], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; pip says why above.")
    for ready in (stamp, VENV / "ready-to-play"):
        ready.write_text(digest)


def pytest_options(given: list[str]) -> list[str]:
    # xdist would keep the files with the fewest tests for last, and those are the browser's long ones.
    sharing = ["-n", str(min(4, os.cpu_count() or 1)), "--dist", "loadfile", "--no-loadscope-reorder"]
    chosen = [] if "--all" in given else ["-m", "not site and not slow"]
    return [*sharing, *chosen, *(option for option in given if option != "--all")]


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    install(testing)
    if testing:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *pytest_options(arguments[1:])]
    elif arguments[:1] == ["site"]:
        os.environ["PYTHONPATH"] = str(ROOT)
        command = [str(PYTHON), "-m", "scripts.build_site", *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "ratz", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; the child handles Ctrl-C.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
