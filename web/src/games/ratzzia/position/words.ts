/** Between a position's words, which docs/positions.md describes, and what the editor shows. */
import { LETTERS, numbersIn, refitted } from "../../../pages/position/parts";
import type { PlacedDie } from "../view";

function diceOf(word: string): PlacedDie[] {
  return [...word.matchAll(/([a-e])([1-6])(\+?)/g)].map(([, seat = "", face, candy]) => ({
    seat: LETTERS.indexOf(seat),
    face: Number(face),
    candy: candy === "+",
  }));
}

function wordOf(dice: readonly PlacedDie[]): string {
  return dice.map(({ seat, face, candy }) => `${LETTERS[seat]}${face}${candy ? "+" : ""}`).join("") || "-";
}

export function parse([columns = "", cat = "", food, scores, candy, seat = "a", ...step]: readonly string[]) {
  return {
    /** The columns, and last the cat row. */
    rows: [...columns.split("/"), cat].map(diceOf),
    food: numbersIn(food),
    scores: numbersIn(scores),
    candy: numbersIn(candy),
    active: LETTERS.indexOf(seat),
    step,
  };
}

export type Draft = ReturnType<typeof parse>;

export function write({ rows, food, scores, candy, active, step }: Draft): string[] {
  const columns = rows.map(wordOf);
  const cat = columns.pop() ?? "-";
  return [columns.join("/"), cat, food.join(), scores.join(), candy.join(), LETTERS.charAt(active), ...step];
}

export function carried(words: readonly string[], start: readonly string[], players: number): string[] {
  const [old, usual] = [parse(words), parse(start)];
  const rows = old.rows.map((dice) => dice.filter(({ seat }) => seat < players));
  const cat = rows.pop() ?? [];
  const { active, step } = old.active < players ? old : usual;
  return write({
    rows: [...refitted(rows, usual.rows.slice(0, -1)), cat],
    food: refitted(old.food, usual.food),
    scores: refitted(old.scores, usual.scores),
    candy: refitted(old.candy, usual.candy),
    active,
    step,
  });
}

export function turnOf([step, dice = "", flags = ""]: readonly string[]) {
  return step === "place"
    ? { faces: [...dice].map(Number).filter(Boolean), flags }
    : { faces: [], flags: "r" };
}

/** With no die rolled and none placed, the turn has not begun. */
export function stepOf(faces: readonly number[], flags: string): string[] {
  if (faces.length === 0 && !flags.includes("p")) return ["start"];
  const ordered = [..."rpn"].filter((flag) => flags.includes(flag)).join("");
  return ["place", [...faces].sort().join("") || "-", ordered || "-"];
}
