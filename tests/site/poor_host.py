"""A file server behind a poor connection."""

import re
import socket
import threading

from tests.site.harness import FileServer

SIGN_IN = b"<!doctype html><html><title>Sign in to this network</title></html>"
WAYS = ("dropped", "cut", "silent", "short", "missing", "sign-in", "changed")


class PoorHost(FileServer):
    """`fault(name, request)` gives one of the WAYS to break an answer, or None. It honours ranges."""

    def __init__(self, folders):
        super().__init__(folders)
        self.fault = lambda _name, _request: None
        self.silence_seconds = 120
        self.ranges = []
        self._closing = threading.Event()

    def __exit__(self, *_):
        self._closing.set()
        super().__exit__()

    def send(self, request, path, data):
        way = self.fault(path.name, request)
        status, headers = 200, {}
        if wanted := re.fullmatch(r"bytes=(\d+)-", request.headers.get("Range", "")):
            self.ranges.append((path.name, first := int(wanted[1])))
            status, headers = 206, {"Content-Range": f"bytes {first}-{len(data) - 1}/{len(data)}"}
            data = data[first:]
        half = data[: len(data) // 2]
        match way:
            case "dropped":
                request.connection.shutdown(socket.SHUT_RDWR)
            case "missing":
                request.send_error(404)
            case "sign-in":
                request.reply(SIGN_IN, "text/html")
            case "short":  # Without a length, the browser can't tell that it was cut.
                request.reply(half, request.guess_type(path), status, headers)
            case _:
                sent = {"cut": half, "silent": half, "changed": data[:-1] + bytes([data[-1] ^ 1])}.get(
                    way, data
                )
                request.reply(sent, request.guess_type(path), status, headers | {"Content-Length": len(data)})
                if way == "silent":
                    self._closing.wait(self.silence_seconds)
