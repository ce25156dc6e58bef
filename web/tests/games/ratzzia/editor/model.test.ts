import { expect, test } from "vitest";
import {
  addColumn,
  addSpace,
  type BoardData,
  nearestSpot,
  renameColumn,
  stepSpot,
  type Want,
} from "../../../../src/games/ratzzia/editor/model";

function boardOf(...dice: Want[]) {
  return {
    cat: { spaces: [{ die: "any" }] },
    column: [{ id: "Column2", spaces: dice.map((die) => ({ die })) }],
  } as BoardData;
}

test.each<[Want[], Want]>([
  [[], "any"],
  [[4, 4], 4],
  [[2, 3], 4],
  [[3, 2], 1],
  [[5, 6], 6],
  [["any", "="], "any"],
  [["any", "=", "any"], "="],
])("after %j a new space wants %j", (dice, next) => {
  expect(addSpace(boardOf(...dice), 0).column[0]?.spaces.at(-1)).toEqual({ die: next });
});

test("a new column's id differs by more than letter case", () => {
  expect(addColumn(boardOf(1)).column[1]?.id).toBe("column3");
});

test.each([
  ["Col·lecció", "col-leccio"],
  ["Omas Würste!", "omas-wurste"],
  ["Cat", "column3"],
  ["column2", "column3"],
  ["猫", "column3"],
  ["", "column3"],
])("a column named %j is %j in moves", (name, id) => {
  expect(renameColumn(addColumn(boardOf(1)), 1, name).column[1]).toMatchObject({ id, name });
});

test("stepping goes up a column to its head, along the cat row and round again", () => {
  const board = boardOf(1);
  expect(stepSpot(board, { lane: 0, space: 0 }, 1)).toEqual({ lane: 0, space: null });
  expect(stepSpot(board, { lane: 0, space: null }, 1)).toEqual({ lane: "cat", space: 0 });
  expect(stepSpot(board, { lane: 0, space: 0 }, -1)).toEqual({ lane: "cat", space: 0 });
});

test("a selection that an edit took away moves to the nearest spot", () => {
  expect(nearestSpot(boardOf(1, 2), { lane: 3, space: 5 })).toEqual({ lane: 0, space: 1 });
  expect(nearestSpot(boardOf(), { lane: 0, space: 0 })).toEqual({ lane: 0, space: null });
});
