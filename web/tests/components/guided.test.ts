/** Guided games: the words fit the board. */
import { expect, test } from "vitest";
import { all, card, click, keep, one, open, pass, text } from "./harness/page";

const STEP_MS = 250;
const words = () => text(".rr-words") ?? "";
/** The words on show at each step of waiting. */
const seen: string[] = [];

async function untilTold(lesson: string): Promise<void> {
  for (let waited = 0; waited < 30_000; waited += STEP_MS) {
    if (words().includes(lesson)) return;
    seen.push(words());
    await pass(STEP_MS, STEP_MS);
  }
  throw new Error(`the page says "${words()}", not "${lesson}"`);
}

async function follow(...lessons: string[]): Promise<void> {
  for (const lesson of lessons) {
    await untilTold(lesson);
    await pass();
    await click(one("[data-first]"));
  }
}

test("every rule is shown for long enough, and either way lights both ways", async () => {
  await open("#/learn/ruebenratz");
  await follow("snail", "green stalk", "Two dots", "far away", "Hop to the stalk", "Tap one die!");
  await untilTold("either way");
  await pass();
  expect(all(".rr-lit")).toHaveLength(2);
  await click(card(9));
  expect(words()).toBe("This time, tap where the hand points.");
  await click(card(5));
  expect(all(".rr-rabbit")[0]?.dataset.at).toBe("5");
  await follow("Tap one die!", "Visit your friend");
  await untilTold("tap the paw to stay");
  expect(seen.filter((sentence) => sentence.includes("free carrot")).length * STEP_MS).toBeGreaterThan(2500);
});

test("a guided game that has been erased starts again", async () => {
  keep({ guided: '{"version": 1, "data": {"ruebenratz": "gone"}}' });
  await open("#/learn/ruebenratz");
  expect(words()).toContain("Tap the snail");
});

test("the learner is not spoken of as somebody else", async () => {
  await open("#/learn/ratzzia");
  expect(text(".turn")).toContain("Your turn");
  expect(text(".rz-prompt")).toBe("Your turn");
});
