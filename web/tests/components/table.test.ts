/** What surrounds the boards: dialogs, notices, the way there and back. */
import { describe, expect, test, vi } from "vitest";
import { ApiError } from "../../src/transport/errors";
import { finished, refuse, ruebenratz } from "./harness/host";
import {
  all,
  button,
  byRole,
  card,
  click,
  clickNow,
  focused,
  go,
  keep,
  link,
  one,
  open,
  pass,
  pressNow,
  text,
  texts,
  withinTheFrame,
} from "./harness/page";

describe("before its first frame is drawn", () => {
  test("a result can be closed, and stays closed", async () => {
    go(await finished());
    await withinTheFrame();
    await click(button("Close"));
    expect(all("dialog")).toEqual([]);
    await click(button("Results"));
    expect(byRole("button", "Play again")).toHaveLength(1);
  });

  test("a hint can be dismissed", async () => {
    await open(await ruebenratz());
    clickNow(button("Hint"));
    await withinTheFrame();
    expect(all(".hint-panel")).toHaveLength(1);
    pressNow("Escape");
    await pass();
    expect(all(".hint-panel")).toEqual([]);
  });

  test("a card can be reached, and keeps the focus", async () => {
    go(await ruebenratz("throw 1", "dice 2"));
    await withinTheFrame();
    pressNow("Tab");
    card(14).focus();
    await pass();
    expect(focused()).toBe(card(14));
  });
});

test("a double tap makes one move and no error", async () => {
  const table = await ruebenratz();
  await open(table);
  const target = button(/Throw one die/);
  target.click();
  target.click();
  await pass();
  expect((await table.state()).history.slice(2)).toEqual(["throw 1"]);
  expect(all(".toast")).toEqual([]);
});

test("a tap beside the menu closes it, and one beside a result does nothing", async () => {
  const beside = { clientX: -3, clientY: -3 };
  await open(await finished());
  await click(one("dialog.celebration"), beside);
  await click(button("Close"));
  expect(all("dialog")).toEqual([]);
  await click(button("Menu"));
  await click(one("dialog"), beside);
  expect(all("dialog")).toEqual([]);
});

test("a refusal is shown on top of an open dialog, for a few seconds", async () => {
  await open(await finished());
  refuse("rematch", new ApiError("storage", 503));
  await click(button("Play again"));
  expect(text("dialog [role=status]")).toContain("can’t save just now");
  expect(all(".toast")).toHaveLength(1);
  await pass(5000, 1000);
  expect(all(".toast")).toEqual([]);
});

test("the rules lead back to the table that they were opened from", async () => {
  const table = await ruebenratz();
  await open(table);
  await click(button("Menu"));
  await click(link("Rules"));
  expect(text("h1")).toContain("How to play");
  await click(link("Back"));
  expect(location.hash).toBe(`#/t/${table.id}`);
});

describe("the screen is kept awake", () => {
  /** Gives the locks that were granted. Safari grants one only after a tap. */
  function withWakeLock(mayGrant: () => boolean) {
    const locks: { released: boolean; release(): void }[] = [];
    async function request() {
      if (!mayGrant()) throw new DOMException("", "NotAllowedError");
      const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
      locks.push(lock);
      return lock;
    }
    vi.stubGlobal("navigator", { languages: ["en"], wakeLock: { request } });
    return locks;
  }

  test("only during play", async () => {
    const locks = withWakeLock(() => true);
    await open(await ruebenratz());
    await click(button("Menu"));
    await click(button("Leave the game"));
    expect(locks).toMatchObject([{ released: false }]);
    await click(link("Go to the home page"));
    expect(byRole("link", /Continue Rübenratz/)).not.toEqual([]);
    expect(locks).toMatchObject([{ released: true }]);
  });

  test("in Safari from a tap on, and again after each absence", async () => {
    let tapped = false;
    const locks = withWakeLock(() => tapped);
    await open(await ruebenratz());
    for (const visit of [1, 2]) {
      expect(locks.filter(({ released }) => !released)).toEqual([]);
      tapped = true;
      clickNow(one(".rr-words"));
      await click(one(".rr-words"));
      expect(locks).toHaveLength(visit);
      tapped = false;
      for (const lock of locks) lock.release();
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
      await pass();
    }
  });
});

test.each([
  ["#/t/nosuchtable", "This table does not exist"],
  ["#/new/chess", "nothing at this"],
  ["#/%", "nothing at"],
])("the wrong address %s is explained", async (hash, words) => {
  await open(hash);
  expect(texts("[role=alert]").join()).toContain(words);
});

test.each(["{", '{"version": 1, "data": {"speed": "warp", "ruebenratz": [null, 7]}}'])(
  "storage that holds %s does not stop a game",
  async (junk) => {
    keep({ settings: junk, seats: junk, token: junk, dice: junk });
    await open("#/new/ruebenratz");
    await click(button("Play"));
    expect(text(".turn")).toBe("Your turn");
  },
);
