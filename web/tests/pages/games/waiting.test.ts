import { expect, test } from "vitest";
import { summons } from "../../../src/pages/games/waiting";
import type { TableSummary } from "../../../src/transport/wire";

const person = { kind: "human" };
const TABLE = { status: "playing", halt: null, to_move: null, thrower: null, you: { seats: [0] } };

test.each([
  [{ to_move: 0 }, "Waiting for you"],
  [{ to_move: 1 }, null],
  [{ to_move: 2 }, null],
  [{ thrower: 0 }, "Waiting for you"],
  [{ thrower: 1 }, null],
  [{ thrower: 2 }, "Waiting for you"],
  [{ to_move: 0, status: "over" }, null],
  [{ to_move: 0, seats: [person, { ...person, left: true }] }, null],
  [{ to_move: 1, seats: [{ ...person, awaited: true }, person] }, "A rematch is on offer"],
  [{ to_move: 1, seats: [{ ...person, stand_in: true }, person] }, "A bot plays for you"],
])("%j is marked as %j", (fields, mark) => {
  const table = { ...TABLE, seats: [person, person, { kind: "bot" }], ...fields };
  expect(summons(table as unknown as TableSummary)).toBe(mark);
});
