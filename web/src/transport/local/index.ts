/** Tables in this browser: `ratz.browser` in a worker, over IndexedDB. */
import { effect, signal } from "@preact/signals";
import { askToKeepStorage } from "../../app/storage";
import type { LiveHandlers, Transport } from "../contract";
import { ApiError } from "../errors";
import { Engine } from "./Engine";
import type { Request, SiteOperations } from "./protocol";

const FILE_BYTES = 2 ** 20;
const FOLLOW_AGAIN_MS = 2000;

interface Call {
  request: Request;
  sent: boolean;
  resolve(answer: unknown): void;
  reject(error: ApiError): void;
}

interface Follower {
  id: string;
  handlers: LiveHandlers;
  first: boolean;
  /** It knows that the engine has stopped. Telling it again would have it start one for ever. */
  told: boolean;
}

const calls = new Map<number, Call>();
const followers = new Map<number, Follower>();
const listWatchers = new Set<() => void>();
let lastRef = 0;

/** The latest thing that went wrong in work that nobody is waiting for. */
export const trouble = signal<ApiError | null>(null);

/** Changes each time that the database turns out to be cut off. */
export const cutOff = signal<{ hadWorked: boolean } | null>(null);

export const engine = new Engine(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  {
    onReady() {
      for (const ref of followers.keys()) sendFollow(ref);
      for (const call of calls.values()) send(call);
    },
    onMessage(message) {
      if (message.type === "cutOff") cutOff.value = message;
      else if (message.type === "stored") for (const onChange of listWatchers) onChange();
      else if (message.type === "unsaved") trouble.value = new ApiError("storage", 503, message);
      else if (message.type === "answer") settle(message.ref)?.resolve(message.answer);
      else if (message.type === "refusal") {
        settle(message.ref)?.reject(
          new ApiError(message.code, message.status, message.params, message.detail),
        );
      } else if (message.type === "lost") {
        followers.get(message.ref)?.handlers.onLost();
        const live = engine.state.peek();
        setTimeout(() => live === engine.state.peek() && sendFollow(message.ref), FOLLOW_AGAIN_MS);
      } else {
        const follower = followers.get(message.ref);
        follower?.handlers.onMessage(message.message, follower.first);
        if (follower) follower.first = follower.told = false;
      }
    },
    onEnd(cause, final) {
      for (const [ref, call] of [...calls]) {
        if (call.sent || final) settle(ref)?.reject(new ApiError("engine", 0, { cause }));
      }
      for (const follower of followers.values()) {
        if (!follower.told) follower.handlers.onLost();
        follower.told = true;
      }
    },
  },
);

const isReady = () => engine.state.peek().phase === "ready";

function settle(ref: number): Call | undefined {
  const call = calls.get(ref);
  calls.delete(ref);
  return call;
}

// A move waits for its tutor, and must not wait for the tutor's download too.
effect(() => {
  if (!engine.waiting.value || !isReady()) return;
  for (const [ref, { request }] of calls) {
    if (request.type === "call" && request.name === "tutor") settle(ref)?.reject(new ApiError("unreachable"));
  }
});

function send(call: Call): void {
  call.sent = true;
  engine.post(call.request);
}

function sendFollow(ref: number): void {
  const follower = followers.get(ref);
  if (!follower) return;
  follower.first = true;
  engine.post({ type: "follow", ref, id: follower.id });
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > FILE_BYTES) throw new ApiError("too_large", 413, { limit: FILE_BYTES });
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new ApiError("unknown")));
  return new Uint8Array(bytes);
}

/** A call has no time limit: it waits for the engine, which says when it has failed. */
async function request(name: string, { file, ...args }: { file?: Blob }): Promise<never> {
  const bytes = file && (await bytesOf(file));
  if (["create", "import"].includes(name)) askToKeepStorage();
  if (name === "tutor" && engine.waiting.peek()) throw new ApiError("unreachable");
  return new Promise((resolve, reject) => {
    const ref = ++lastRef;
    const call: Call = {
      request: { type: "call", ref, name, args, file: bytes },
      sent: false,
      resolve,
      reject,
    };
    calls.set(ref, call);
    if (isReady()) send(call);
    else engine.start();
  });
}

export const callSite: <Name extends keyof SiteOperations>(
  name: Name,
  args: SiteOperations[Name]["args"] & object,
) => Promise<SiteOperations[Name]["answer"]> = (name, args) => request(name, args as object);

export const transport: Transport = {
  call: (name, args) => request(name, args as object),
  follow(id, handlers) {
    const ref = ++lastRef;
    followers.set(ref, { id, handlers, first: true, told: false });
    if (isReady()) sendFollow(ref);
    else engine.start();
    return {
      close() {
        if (followers.delete(ref) && isReady()) engine.post({ type: "unfollow", ref });
      },
    };
  },
  watchList(onChange) {
    // A tab that the browser had frozen has missed what the others stored.
    const wake = () => document.hidden || onChange();
    listWatchers.add(onChange);
    addEventListener("visibilitychange", wake);
    return () => {
      listWatchers.delete(onChange);
      removeEventListener("visibilitychange", wake);
    };
  },
};
