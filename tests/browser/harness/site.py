"""The static site as a host of the browser tests."""

import asyncio
import copy
import itertools
import json
import re
import threading
from concurrent.futures import Future
from types import SimpleNamespace

from ratz.browser.host import Host as Engine
from tests.browser.harness.checks import settle
from tests.browser.harness.hosts import PATIENCE_SECONDS, Host

# Lets a test speak to the page's worker as the page does. The page ignores answers that it didn't ask for.
OVERHEAR_ENGINE = """
window.engines = [];
window.Worker = class extends Worker {
    constructor(...options) {
        super(...options);
        engines.push(this);
        this.ready = this.hear((message) => message.type === "ready");
    }
    hear(wanted) {
        return new Promise((heard) => this.addEventListener("message", function listen({ data }) {
            if (!wanted(JSON.parse(data))) return;
            this.removeEventListener("message", listen);
            heard(data);
        }));
    }
};
window.askEngine = async (name, args) => {
    const [engine, ref] = [engines.at(-1), -Math.ceil(Math.random() * 1e9)];
    await engine.ready;
    engine.postMessage({ type: "call", ref, name, args });
    return engine.hear((message) => message.ref === ref);
};
"""


class Refused(Exception):
    def __init__(self, reply):
        super().__init__(reply["detail"])
        self.code, self.params = reply["code"], reply["params"]


def _answer(text):
    reply = json.loads(text)
    if reply["type"] == "refusal":
        raise Refused(reply)
    return reply["answer"]


def ask_page(page, operation, **args):
    return _answer(page.evaluate("([name, args]) => askEngine(name, args)", [operation, args]))


_DEVICE_CONTENTS = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const stores = {};
    for (const { name } of await indexedDB.databases()) {
        const database = await done(indexedDB.open(name));
        for (const store of database.objectStoreNames) {
            stores[store] = await done(database.transaction(store).objectStore(store).getAll());
        }
        database.close();
    }
    const items = Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)]);
    return JSON.stringify({ stores, items: Object.fromEntries(items), cookies: document.cookie });
}"""


def device_contents(page):
    """All that the browser holds for the page's origin, found without knowing what Ratz keeps there."""
    return json.loads(page.evaluate(_DEVICE_CONTENTS))


class MemoryDatabase:
    """Stands in for web/src/transport/local/database.ts."""

    def __init__(self, tables=(), changes=(), files=()):
        self.files = {file["name"]: file for file in files}
        self.tables = {entry["id"]: entry for entry in tables}
        self.logs = {key: [each for each in changes if each["table_id"] == key] for key in self.tables}

    async def __call__(self, method, arguments):
        await asyncio.sleep(0)
        name = re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", method)
        return json.dumps({"answer": getattr(self, name)(*json.loads(arguments))})

    def entry(self, key):
        return self.tables.get(key)

    def entries(self):
        return list(self.tables.values())

    def changes(self, key, first=0):
        return self.logs.get(key, [])[first:]

    def table_ids(self):
        return list(self.tables)

    def append(self, additions):
        if any(each["changes"][0]["seq"] != len(self.changes(each["entry"]["id"])) for each in additions):
            return False
        for each in additions:
            key = each["entry"]["id"]
            self.tables[key] = self.tables.get(key, {}) | each["entry"]
            self.logs[key] = self.changes(key) + each["changes"]
        return True

    def erase(self, key):
        del self.tables[key], self.logs[key]

    def file_names(self):
        return sorted(self.files)

    def read_file(self, name):
        return self.files.get(name)

    def write_file(self, file):
        self.files[file["name"]] = file

    def delete_file(self, name):
        self.files.pop(name, None)

    def contents(self):
        changes = list(itertools.chain(*self.logs.values()))
        return copy.deepcopy({"tables": self.entries(), "changes": changes, "files": [*self.files.values()]})


def indexed_db(tables, changes, files=None):
    """Playwright's description of the database. Without `files` it has format 1."""

    def store(name, rows, **key):
        return {
            "name": name,
            "autoIncrement": False,
            "indexes": [],
            "records": [{"value": r} for r in rows],
        } | key

    stores = [
        store("tables", tables, keyPath="id"),
        store("changes", changes, keyPathArray=["table_id", "seq"]),
    ]
    if files is None:
        return [{"name": "ratz", "version": 1, "stores": stores}]
    return [{"name": "ratz", "version": 2, "stores": [*stores, store("files", files, keyPath="name")]}]


class NativeEngine:
    """`ratz.browser` in this Python, on a thread, since Playwright occupies the test's event loop."""

    def __init__(self, database=None):
        self.database = database or MemoryDatabase()
        self._replies, self._refs = {}, itertools.count()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._engine = self.run(lambda: Engine(self.database, self._hear))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._engine.registry.close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, function):
        async def called():
            return function()

        return asyncio.run_coroutine_threadsafe(called(), self._loop).result()

    def _hear(self, text):
        self._replies.pop(json.loads(text)["ref"]).set_result(text)

    def send(self, operation, file=b"", **args):
        """A future of the reply's text."""
        ref = next(self._refs)
        reply = self._replies[ref] = Future()
        message = json.dumps({"type": "call", "ref": ref, "name": operation, "args": args})
        self.run(lambda: self._engine.receive(message, SimpleNamespace(to_bytes=lambda: file)))
        return reply

    def call(self, operation, **args):
        return _answer(self.send(operation, **args).result(PATIENCE_SECONDS))


class Site(Host):
    """A token names a device. Its tables are made natively, and move into the page that is opened for it."""

    def __init__(self, url):
        self.url = url
        self._devices, self._pages = {}, {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for engine in self._devices.values():
            engine.__exit__()

    def token_for(self, route):
        devices = self._devices.items()
        return next((token for token, at in devices if any(key in route for key in at.database.tables)), None)

    def stored_for(self, token):
        if token is None:
            return {}
        engine = self._devices[token]
        return {"indexedDB": indexed_db(**engine.run(engine.database.contents))}

    def attach(self, page, token):
        page.add_init_script(OVERHEAR_ENGINE)
        self._pages[token] = self._pages[None] = page

    def call(self, operation, token=None, **args):
        page = self._pages.get(token)
        if page and not page.is_closed() and (token or "id" in args):
            answer = ask_page(page, operation, **args)
        else:
            if token is None:
                token = f"device-{len(self._devices)}"
                self._devices[token] = NativeEngine()
            answer = self._devices[token].call(operation, **args)
        return answer | {"token": token} if isinstance(answer, dict) and "token" in answer else answer


_KEEP_PLAYING = """() => {
    setInterval(() => document.querySelector('.table[data-settled="true"] [data-first]')?.click(), 5);
    new MutationObserver(() => console.log(`shown ${document.querySelector(".table")?.dataset.seq}`))
        .observe(document.body, { subtree: true, attributeFilter: ["data-seq"] });
}"""


def close_while_playing(page, table_id, times, random):
    """Plays Rübenratz as fast as it goes, and closes the tab again and again. Returns the moves made.

    The same moves are made on a copy of the first storage that is never closed, whose dice must agree.
    """
    context, url = page.context, page.url
    first = device_contents(page)["stores"]
    shown = [0]

    def note(message):
        if found := re.fullmatch(r"shown (\d+)", message.text):
            shown.append(int(found[1]))

    for _ in range(times):
        settle(page)
        page.on("console", note)
        page.evaluate(_KEEP_PLAYING)
        page.wait_for_timeout(random.uniform(0, 250))
        page.close()
        page = context.new_page()
        page.add_init_script(OVERHEAR_ENGINE)
        page.goto(url)
        state = ask_page(page, "state", id=table_id)
        assert state["seq"] >= max(shown)
    with NativeEngine(MemoryDatabase(**first)) as unbroken:
        again = unbroken.call("state", id=table_id)
        made = state["seq"] - again["seq"]
        while len(again["history"]) < len(state["history"]):
            again = unbroken.call(
                "move", id=table_id, seq=again["seq"], move=state["history"][len(again["history"])]
            )
        assert again["history"] == state["history"]
    return made
