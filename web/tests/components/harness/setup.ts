/** Starts the whole page once for each file of tests, on a fake clock, and clears its storage for each test. */
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from "vitest";
import { stopHost } from "./host";
import { keep, open, pass } from "./page";

vi.mock("#transport", () => import("./host"));

const problems: unknown[] = [];

beforeAll(async () => {
  vi.useFakeTimers();
  console.error = (...parts) => problems.push(parts);
  globalThis.reportError = (error) => problems.push(error);
  window.addEventListener("error", ({ error }) => problems.push(error));
  // Ratzzia's shelves draw nothing until they have measured their room.
  Object.defineProperties(HTMLDivElement.prototype, {
    clientWidth: { value: 1000 },
    clientHeight: { value: 500 },
  });
  document.body.innerHTML = '<div id="app"></div>';
  location.hash = "#/join";
  await import("../../../src/main");
});

beforeEach(() => {
  localStorage.clear();
  const item = (data: unknown) => JSON.stringify({ version: 1, data });
  keep({ settings: item({ speed: "instant", sound: false, speech: false }), token: item("this device") });
  document.documentElement.removeAttribute("data-keyboard");
});

afterEach(async () => {
  await open("#/join");
  // Toasts and celebrations run out.
  await pass(10_000, 10_000);
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  expect(problems.splice(0)).toEqual([]);
});

afterAll(stopHost);
