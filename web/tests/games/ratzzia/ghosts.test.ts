import { expect, test } from "vitest";
import type { Seat } from "../../../src/games/contract";
import { comparedGhosts, ghostsOf } from "../../../src/games/ratzzia/board/ghosts";
import type { View } from "../../../src/games/ratzzia/view";
import { describePlan } from "../../../src/games/ratzzia/words";

const board = { cat: [{}, {}], columns: [{ id: "threes", power: null, spaces: [{ die: 3 }, { die: 3 }] }] };
const view = { active: 1, players: 3, cat: [{}], board } as View;

test("ghost dice stop at the hunt, which clears the board", () => {
  const ghosts = ghostsOf(["place 3 threes", "candy 4 cat", "place 3 threes", "end"], view);
  expect(Object.fromEntries(ghosts)).toEqual({
    threes: [{ seat: 1, face: 3, candy: false }],
    cat: [{ seat: 1, face: 4, candy: true }],
  });
});

test("a plan's words gather a column's dice, and call players by name", () => {
  const seats = ["Mia", "Opa", "Ben"].map((name) => ({ name }) as Seat);
  const plan = ["place 3 threes", "place 3 threes", "steal 0", "take 2", "pass left"];
  expect(describePlan(plan, view, seats)).toEqual([
    "Put the 3 and 3 on Threes",
    "Steal from Mia",
    "Take a candy die from Ben",
    "Pass food to Ben",
  ]);
});

test("two plans are drawn with what only one of them has", () => {
  const ghosts = comparedGhosts(
    ["place 3 threes", "place 4 cat"],
    ["place 3 threes", "place 3 threes"],
    view,
  );
  expect([...ghosts].map(([id, dice]) => [id, dice.map(({ differs }) => differs)])).toEqual([
    ["threes", [undefined, "missing"]],
    ["cat", ["extra"]],
  ]);
});
