"""The built site on a plain file server, and its engine in a worker of its own."""

import functools
import json
import os
import re
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripts.build_site.tools import ROOT, WEB, run

SUB_PATH = "/family/ratz/"
_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"


def built_site(scratch):
    """The site that RATZ_TEST_SITE names, which CI builds once, or else the one in `scratch`."""
    if ready := os.environ.get("RATZ_TEST_SITE"):
        return Path(ready)
    if not (scratch / "site").exists():
        subprocess.run([sys.executable, "-m", "scripts.build_site", scratch / "site"], cwd=ROOT, check=True)
    return scratch / "site"


def built_probe(scratch):
    """A worker that starts the engine as the site's does, and then runs any Python."""
    source = Path(__file__).with_name("probe.js")
    options = ["--platform", "browser", "--dir", scratch / "probe"]
    run("Building the probe", "npx", "--no", "--", "rolldown", source, *options, cwd=WEB)
    (scratch / "probe" / "blank.html").write_text("<!doctype html>")
    return scratch / "probe"


class FileServer(ThreadingHTTPServer):
    """Serves each folder under its address. `tamper(name, data)` may spoil a file, or give None for a 404."""

    def __init__(self, folders):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folders = folders
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.asked, self.sent = [], []
        self.tamper = lambda _name, data: data

    def __enter__(self):
        threading.Thread(target=functools.partial(self.serve_forever, 0.05), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def send(self, request, path, data):
        request.reply(data, request.guess_type(path))

    def handle_error(self, *_):
        """Browsers hang up on downloads that they no longer need."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if f"{self.path}/" in self.server.folders:
            self.reply(b"", "text/html", 301, {"Location": f"{self.path}/", "Content-Length": 0})
            return
        wanted = re.sub("/$", "/index.html", self.path.partition("?")[0])
        found = (
            folder / wanted.removeprefix(at)
            for at, folder in self.server.folders.items()
            if wanted.startswith(at)
        )
        path = next(found, None)
        data = self.server.tamper(path.name, path.read_bytes()) if path and path.is_file() else None
        if data is None:
            self.send_error(404)
            return
        self.server.sent.append(path)
        self.server.send(self, path, data)

    def reply(self, data, kind, status=200, headers=()):
        self.send_response(status)
        for name, value in {
            "Content-Type": kind,
            "Content-Security-Policy": _POLICY,
            **dict(headers),
        }.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    def do_HEAD(self):
        self.do_GET()

    def log_message(self, *_):
        pass


class ProbeError(Exception):
    def __init__(self, message, reason):
        super().__init__(message)
        self.reason = reason


class Probe:
    """The probe's worker, in a page of a server that has the site at SUB_PATH and the probe at /probe/."""

    def __init__(self, page, server):
        self._page, self._server = page, server
        page.goto(f"{server.origin}/probe/blank.html")
        page.evaluate("""() => {
            const worker = new Worker("probe.js", { type: "module" });
            window.ask = (question) => new Promise((resolve, reject) => {
                worker.onmessage = (event) => resolve(event.data);
                worker.onerror = (event) => reject(event.message);
                worker.postMessage(question);
            });
        }""")

    def ask(self, name, *arguments):
        reply = self._page.evaluate("(question) => ask(question)", [name, *arguments])
        if "error" in reply:
            raise ProbeError(reply["error"], reply["reason"])
        return reply["answer"]

    def start(self):
        manifest = json.loads((self._server.folders[SUB_PATH] / "engine" / "manifest.json").read_bytes())
        return self.ask("start", f"{self._server.origin}{SUB_PATH}engine/", manifest)

    def python(self, code):
        return self.ask("python", code)

    def copy(self, *paths):
        """Put files of the repository into the engine's working folder."""
        self.ask("write", {path.relative_to(ROOT).as_posix(): path.read_bytes().decode() for path in paths})

    def call(self, function, *arguments):
        """Call the engine's copy of a function, with plain data both ways."""
        module = function.__module__
        call = f"{module}.{function.__name__}(*json.loads({json.dumps(arguments)!r}))"
        return json.loads(self.python(f"import json, {module}\njson.dumps({call})"))
