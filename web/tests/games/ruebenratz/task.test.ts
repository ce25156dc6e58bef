import { expect, test } from "vitest";
import { currentTask } from "../../../src/games/ruebenratz/task";
import type { Props } from "../../../src/games/ruebenratz/view";

/** What the table asks when the stalk is due, with these pictures on the turned cards. */
function prompt(backs: Record<number, number | null>) {
  const cards = Array.from({ length: 16 }, (_, square) =>
    square in backs ? { yellow: false, picture: backs[square] } : { yellow: true, picture: square },
  );
  const props = { view: { cards }, chance: { word: "stalk", count: 1, options: [9] } } as unknown as Props;
  return currentTask(props, { walked: null, sought: null })?.prompt;
}

test("only a game that began with turned cards says what to do about a picture that lies face down", () => {
  expect(prompt({ 0: 5, 5: 2, 2: null })).not.toContain("next yellow card");
  expect(prompt({ 0: null, 1: 4, 3: 1, 4: 3 })).toContain("next yellow card");
  expect(prompt({ 0: null, 15: 15 })).toContain("next yellow card");
});
