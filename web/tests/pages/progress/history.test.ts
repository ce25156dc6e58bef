import { afterEach, expect, test, vi } from "vitest";
import sample from "../../../../tests/data/browser/progress-1.json";
import {
  countedSeats,
  entries,
  entryOf,
  forget,
  merge,
  reconcile,
  remember,
  revive,
} from "../../../src/pages/progress/history";
import { isSpent, notePuzzle } from "../../../src/pages/progress/puzzles";
import type { Review, TableSummary } from "../../../src/transport/wire";

test("the first format is read whole, and a damaged game takes no other with it", () => {
  const damaged = [null, 7, { ...sample.data[0], players: [null] }, { ...sample.data[0], ended: "today" }];
  expect(revive([...damaged, ...sample.data])).toEqual(sample.data);
  expect(revive({})).toEqual([]);
});

const GAME = {
  id: "first",
  identity: "game",
  game: "ruebenratz",
  dice: "typed",
  played: 100,
  plies: 50,
  scores: [3, 2],
  winners: [0],
  played_on_from: null,
  from_position: false,
  you: { seats: [0, 1] },
  seats: [
    { name: "Mia", avatar: 0 },
    { name: "Opa", avatar: 1 },
  ],
} as TableSummary;

/** Counts the tables as the page does, and gives the ids of those that it reviewed. */
function count(...tables: TableSummary[]): string[] {
  return reconcile(tables).map((table) => {
    const seat = (ply: number) => ({
      luck: table.plies / 1000,
      choices: 9,
      cost_by_kind: { hop: 0.2 },
      cost_by_idea: {},
      costliest: [{ start: ply, cost: 0.2 }],
    });
    remember(entryOf(table, { note: null, seats: [seat(4), seat(6)] } as unknown as Review));
    return table.id;
  });
}

const shown = () =>
  entries.value.map(({ id, players }) => [id, ...players.map(({ name, won }) => `${name} ${won}`)]);
const isSolved = () => entries.value[0]?.players[0]?.puzzles[0]?.solved;

afterEach(() => {
  entries.set([]);
  vi.useRealTimers();
});

test("only a whole game that a person here played to its end counts", () => {
  expect(countedSeats({ ...GAME, seats: [{}, { stand_in: true }] } as TableSummary)).toEqual([0]);
  for (const change of [{ played_on_from: 0 }, { from_position: true }, { winners: [] }]) {
    expect(countedSeats({ ...GAME, ...change })).toEqual([]);
  }
});

test("a game counts once, as a twin and when it is deleted and imported again", () => {
  expect(count(GAME, { ...GAME, id: "twin" })).toEqual(["first"]);
  notePuzzle("first", 4, true);
  expect([count(), count({ ...GAME, id: "again" })]).toEqual([[], []]);
  expect([shown(), isSolved()]).toEqual([[["again", "Mia true", "Opa false"]], true]);
});

test("an entry of the first format finds its game again by its figures", () => {
  count(GAME);
  entries.set(entries.value.map(({ mark, ...entry }) => entry));
  count({ ...GAME, id: "again" });
  expect(shown()).toEqual([["again", "Mia true", "Opa false"]]);
});

test("two endings of one game both count", () => {
  expect(count(GAME, { ...GAME, id: "other", plies: 52 })).toEqual(["first", "other"]);
  expect(entries.value).toHaveLength(2);
});

test("the figures follow a new name, another ending and an ending that is taken back", () => {
  count(GAME);
  notePuzzle("first", 4, true);
  forget("name opa");
  const renamed = { ...GAME, seats: [{ ...GAME.seats[0], name: "Mimi" }, GAME.seats[1]] } as TableSummary;
  expect([count(renamed), shown()]).toEqual([[], [["first", "Mimi true"]]]);
  count({ ...renamed, played: 200, winners: [1] });
  expect([shown(), isSolved()]).toEqual([[["first", "Mimi false"]], true]);
  expect([count({ ...renamed, winners: [] }), shown()]).toEqual([[], []]);
});

test("a backup brings back what was solved to a device that has counted the game anew", () => {
  count(GAME);
  const anew = entries.value;
  notePuzzle("first", 4, true);
  expect(merge(anew, entries.value)).toEqual(entries.value);
});

test("the day's first answer counts, and a solved puzzle stays solved", () => {
  vi.setSystemTime(new Date(2026, 4, 3, 9));
  count(GAME);
  notePuzzle("first", 4, false);
  vi.setSystemTime(new Date(2026, 4, 3, 18));
  notePuzzle("first", 4, true);
  expect([isSolved(), isSpent("first", 4)]).toEqual([false, true]);
  vi.setSystemTime(new Date(2026, 4, 4, 9));
  notePuzzle("first", 4, true);
  notePuzzle("first", 4, false);
  expect([isSolved(), isSpent("first", 4)]).toEqual([true, false]);
});
