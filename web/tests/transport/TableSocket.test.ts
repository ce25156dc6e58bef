import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { transport } from "../../src/transport/remote";
import type { State } from "../../src/transport/wire";

class FakeSocket {
  static readonly OPEN = 1;
  readyState = 1;
  sent: string[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;
  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(text);
  }
  close() {}
}

let sockets: FakeSocket[];
let shown: State[];
let posted: number;
let following: { close(): void };

const latest = () => sockets.at(-1) as FakeSocket;
const say = (message: object) => latest().onmessage?.({ data: JSON.stringify(message) });
const history = (seq: number) => Array.from({ length: seq }, (_, index) => `move ${index + 1}`);
const state = (seq: number) => ({
  type: "state",
  id: "t",
  seq,
  history: history(seq),
  seats: [],
  view: { ring: 1, seq },
});
const update = (seq: number) => ({
  type: "update",
  seq,
  kept: seq - 1,
  moves: [`move ${seq}`],
  view: { seq },
});
const move = (seq: number) => transport.call("move", { id: "t", move: "roll", seq });

beforeEach(() => {
  [sockets, shown, posted] = [[], [], 0];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  vi.stubGlobal("fetch", async () => Response.json({ posted: ++posted }));
  following = transport.follow("t", { onMessage: (message) => shown.push(message as State), onLost() {} });
  say(state(1));
});

afterEach(() => {
  following.close();
  vi.useRealTimers();
});

test("updates become whole states, also one that takes moves back", () => {
  say(update(2));
  say({ ...update(3), kept: 0, moves: [] });
  expect(shown).toEqual([state(1), state(2), { ...state(3), history: [] }]);
});

const SEQS = [2, 3, 4];
const ORDERS = SEQS.flatMap((a) => SEQS.flatMap((b) => SEQS.map((c) => [a, b, c, 4])));

test.each(ORDERS)("updates %i, %i, %i, %i show only true states, and the last in the end", (...order) => {
  for (const seq of order) say(update(seq));
  vi.advanceTimersByTime(250);
  if (sockets.length > 1) say(state(4));
  expect(shown).toEqual(shown.map(({ seq }) => state(seq)));
  expect(shown.at(-1)).toEqual(state(4));
});

test("a move goes over the socket, and its update is the answer", async () => {
  const answer = move(1);
  say(update(2));
  expect([await answer, latest().sent, posted]).toEqual([state(2), ['{"move":"roll","seq":1}'], 0]);
});

test("a refusal gives its reason, and a late one is not taken for the next move's", async () => {
  const answer = move(1);
  say({ type: "refused", seq: 0, status: 409, code: "stale" });
  say({ type: "refused", seq: 1, status: 422, code: "illegal_move" });
  await expect(answer).rejects.toMatchObject({ status: 422, code: "illegal_move" });
  expect(posted).toBe(0);
});

test.each([
  ["closes", () => latest().onclose?.({ code: 1006 })],
  ["stays silent", () => vi.advanceTimersByTime(2000)],
])("if the socket %s the move fails, and its repeat goes over HTTP", async (_, fail) => {
  const answer = move(1);
  fail();
  await expect(answer).rejects.toMatchObject({ code: "unreachable", status: 0 });
  expect(await move(1)).toEqual({ posted: 1 });
});

test("an update keeps who is present", () => {
  say({ ...state(1), seats: [{ connected: true }] });
  say({ type: "presence", connected: [false], spectators: 2, host_connected: false });
  say(update(2));
  expect(shown.at(-1)).toMatchObject({ seq: 2, seats: [{ connected: false }], spectators: 2 });
});

test("a quiet socket is pinged, and replaced within five seconds if that has no answer", () => {
  vi.advanceTimersByTime(2500);
  say({ type: "pong", seq: 1 });
  expect([sockets.length, latest().sent]).toEqual([1, ["ping"]]);
  vi.advanceTimersByTime(4900);
  expect(sockets.length).toBe(2);
});
