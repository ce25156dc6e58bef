import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { deviceToken } from "../../src/transport/device";
import { watchListAt } from "../../src/transport/listSocket";
import { paced } from "../../src/transport/useFollowed";

class FakeSocket {
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = 1;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: object) => void) | null = null;
  send = vi.fn();
  close = vi.fn();
  constructor() {
    FakeSocket.all.push(this);
  }
  say(type: string) {
    this.onmessage?.({ data: JSON.stringify({ type }) });
  }
}

const listeners = new Map<string, () => void>();
const onChange = vi.fn();
const latest = () => FakeSocket.all[FakeSocket.all.length - 1] as FakeSocket;
let stop: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("addEventListener", (name: string, listener: () => void) => listeners.set(name, listener));
  FakeSocket.all = [];
  onChange.mockClear();
  deviceToken.set("token");
  stop = watchListAt(new URL("http://127.0.0.1/api/list-changes"), onChange);
  latest().say("list");
});

afterEach(() => {
  stop();
  vi.useRealTimers();
});

test("an idle page asks for nothing, and a socket that has gone silent is replaced", () => {
  vi.advanceTimersByTime(45_000);
  latest().say("pong");
  expect([latest().send.mock.calls, onChange.mock.calls.length]).toEqual([[["ping"]], 1]);
  vi.advanceTimersByTime(48_500);
  latest().say("list");
  expect([FakeSocket.all.length, onChange.mock.calls.length]).toEqual([2, 2]);
});

test("on waking, a socket that has died is replaced, and the list catches up", () => {
  const asleep = latest();
  listeners.get("visibilitychange")?.();
  vi.advanceTimersByTime(3500);
  latest().say("list");
  expect([asleep.close.mock.calls.length, onChange.mock.calls.length]).toEqual([1, 2]);
});

test("where sockets are blocked the list is still asked for", () => {
  for (let attempt = 0; attempt < 3; attempt++) {
    latest().onclose?.({});
    vi.advanceTimersToNextTimer();
  }
  expect(onChange).toHaveBeenCalledTimes(3);
});

test("a burst of changes is loaded at its start and once after its end", async () => {
  const load = vi.fn(async () => {});
  const refresh = paced(load);
  for (let change = 0; change < 20; change++) refresh();
  expect(load).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(5000);
  expect(load).toHaveBeenCalledTimes(2);
});
