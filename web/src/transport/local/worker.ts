/** The engine's worker: it starts Python, and passes messages between it, the page and the database. */
import type { SiteFile } from "../../engine/download";
import { EngineError, type Manifest } from "../../engine/manifest";
import { startEngine } from "../../engine/start";
import { ask, connection, type Method, otherTabs } from "./database";
import type { Delivery, News, Request } from "./protocol";

declare const ENGINE_MANIFEST: Manifest;

const ENGINE_FOLDER = "engine/";

const post = (text: string) => postMessage(text);
const tell = (news: News) => post(JSON.stringify(news));

function fail(error: unknown): void {
  const { reason, message } = error instanceof EngineError ? error : new EngineError("start", error);
  tell({ type: "failed", reason, detail: message });
}

async function database(method: Method, args: string): Promise<string> {
  const reply = await ask(method, JSON.parse(args));
  // Nobody asked for a bot's move, so nobody would hear that it was refused.
  if (reply.trouble && method === "append") tell({ type: "unsaved", reason: reply.trouble });
  if (!reply.trouble && (method === "append" || method === "erase")) tell({ type: "stored" });
  return JSON.stringify(reply);
}

/** The page waits for this lock, and so learns of an end that leaves no time for a message. */
function holdLock(): Promise<string> {
  const name = `ratz engine ${Math.random()}`;
  return new Promise((held) => {
    const hold = () => new Promise(() => held(name));
    // There are no locks on plain HTTP, or where storage is forbidden.
    (navigator.locks?.request(name, hold) ?? Promise.reject()).catch(() => held(""));
  });
}

const awaited = new Map<string, (data: Uint8Array) => void>();
let host: { receive(text: string, file?: Uint8Array): void };

/** The page downloads, so a download outlasts this worker and never holds it up. */
function get(file: SiteFile): Promise<Uint8Array> {
  const name = ENGINE_FOLDER + file.name;
  tell({ type: "wants", file: { ...file, name } });
  return new Promise((arrived) => awaited.set(name, arrived));
}

self.onmessage = ({ data: message }: MessageEvent<Delivery | (Request & { file?: Uint8Array })>) => {
  if (message.type === "delivery") {
    awaited.get(message.name)?.(message.data);
    awaited.delete(message.name);
  } else host.receive(JSON.stringify({ ...message, file: undefined }), message.file);
};

async function start(): Promise<void> {
  const folder = new URL(`../${ENGINE_FOLDER}`, location.href);
  const pyodide = await startEngine(folder, ENGINE_MANIFEST, {
    get,
    onLoaded: () => tell({ type: "loaded" }),
  });
  host = pyodide.pyimport("ratz.browser.host").Host(database, post);
  otherTabs.onmessage = ({ data: id }) => {
    host.receive(JSON.stringify({ type: "changed", id }));
    tell({ type: "stored" });
  };
  connection.onCutOff = (hadWorked) => tell({ type: "cutOff", hadWorked });
  tell({ type: "ready", lock: await holdLock() });
}

// Python's own exceptions never get this far, so its interpreter is broken.
addEventListener("unhandledrejection", ({ reason }) => reason?.pyodide_fatal_error && fail(reason));
start().catch(fail);
