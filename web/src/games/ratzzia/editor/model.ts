/** A board as the board file has it, and the edits that the editor makes. Only the engine judges it. */
import type { Power } from "../view";

export type Want = 1 | 2 | 3 | 4 | 5 | 6 | "any" | "=";

export interface Space {
  die: Want;
  food?: number;
  /** Covered with fewer players than this. */
  players?: number;
}

export interface Column {
  id: string;
  /** What players see. */
  name?: string;
  food?: number;
  power?: Power;
  spaces: Space[];
}

export interface BoardData {
  name: string;
  goal: number;
  dice: number;
  candy_dice: number;
  nudge: boolean;
  start_food?: number[];
  cat: { spaces: Space[] };
  column: Column[];
}

/** A column by its index, or the cat row. */
export type Lane = number | "cat";

/** A space, or with `space` null the head of its lane. */
export interface Spot {
  lane: Lane;
  space: number | null;
}

const LONGEST_ID = 24;

export const WANTS: Want[] = [1, 2, 3, 4, 5, 6, "any", "="];
export const PLAYER_COUNTS = [2, 3, 4, 5];
/** Of a board that names none. */
export const START_FOOD = [3, 4, 5, 6, 7];
export const POWERS: Power[] = ["annie", "candy", "safeguard", "gobbler", "accountant"];

export function spacesOf(board: BoardData, lane: Lane): Space[] {
  return lane === "cat" ? board.cat.spaces : (board.column[lane]?.spaces ?? []);
}

export function sameSpot(a: Spot | null, b: Spot): boolean {
  return a?.lane === b.lane && a.space === b.space;
}

export function editColumn(board: BoardData, index: number, change: Partial<Column>): BoardData {
  return { ...board, column: board.column.map((old, at) => (at === index ? { ...old, ...change } : old)) };
}

function editSpaces(board: BoardData, lane: Lane, edit: (spaces: Space[]) => Space[]): BoardData {
  const spaces = edit(spacesOf(board, lane));
  return lane === "cat" ? { ...board, cat: { spaces } } : editColumn(board, lane, { spaces });
}

export function editSpace(board: BoardData, lane: Lane, index: number, change: Partial<Space>): BoardData {
  return editSpaces(board, lane, (all) => all.map((old, at) => (at === index ? { ...old, ...change } : old)));
}

/** Sets the food on a space, or the food above a column. The cat row has none. */
export function setFood(board: BoardData, { lane, space }: Spot, food: number): BoardData {
  if (lane === "cat") return board;
  return space === null ? editColumn(board, lane, { food }) : editSpace(board, lane, space, { food });
}

export function foodAt(board: BoardData, { lane, space }: Spot): number {
  if (lane === "cat") return 0;
  return (space === null ? board.column[lane] : spacesOf(board, lane)[space])?.food ?? 0;
}

export function removeSpace(board: BoardData, lane: Lane, index: number): BoardData {
  return editSpaces(board, lane, (all) => all.filter((_, at) => at !== index));
}

/** The die that carries on the pattern so far: more of one number, a run, or pairs. */
function nextWant(spaces: Space[], lane: Lane): Want {
  const [last, before] = [spaces.at(-1)?.die, spaces.at(-2)?.die];
  if (last === undefined) return "any";
  if (lane === "cat") return "=";
  if (before !== undefined && (last === "=" || before === "=")) return before;
  if (typeof last !== "number" || typeof before !== "number" || Math.abs(last - before) !== 1) return last;
  return WANTS.find((want) => want === 2 * last - before) ?? last;
}

export function addSpace(board: BoardData, lane: Lane): BoardData {
  return editSpaces(board, lane, (all) => [...all, { die: nextWant(all, lane) }]);
}

/** An id for the column at `index` that no other has: `wanted`, or else a numbered one. */
function freeId(board: BoardData, index: number, wanted = ""): string {
  const others = board.column.filter((_, at) => at !== index).map(({ id }) => id.toLowerCase());
  const taken = new Set(["", "cat", ...others]);
  let id = wanted;
  for (let number = index + 1; taken.has(id); number++) id = `column${number}`;
  return id;
}

/** A name can be any text. The column's word in moves follows it, in plain letters. */
export function renameColumn(board: BoardData, index: number, name: string): BoardData {
  const plain = name.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const word = (plain.match(/[a-z0-9]+/g) ?? []).join("-").slice(0, LONGEST_ID);
  return editColumn(board, index, { id: freeId(board, index, word), name });
}

export function addColumn(board: BoardData): BoardData {
  const id = freeId(board, board.column.length);
  return { ...board, column: [...board.column, { id, spaces: [{ die: "any" }] }] };
}

export function removeColumn(board: BoardData, index: number): BoardData {
  return { ...board, column: board.column.filter((_, at) => at !== index) };
}

export function moveColumn(board: BoardData, from: number, to: number): BoardData {
  const column = [...board.column];
  column.splice(to, 0, ...column.splice(from, 1));
  return { ...board, column };
}

/** Every spot in the order of copying: each column upward to its head, then the cat row. */
function spots(board: BoardData): Spot[] {
  const along = (lane: Lane): Spot[] => spacesOf(board, lane).map((_, space) => ({ lane, space }));
  return [...board.column.flatMap((_, lane) => [...along(lane), { lane, space: null }]), ...along("cat")];
}

export function stepSpot(board: BoardData, from: Spot, step: 1 | -1): Spot {
  const all = spots(board);
  return all.at((all.findIndex((spot) => sameSpot(from, spot)) + step) % all.length) ?? from;
}

/** The spot at the same height in the next lane; the cat row comes after the last column. */
export function besideSpot(board: BoardData, from: Spot, step: 1 | -1): Spot {
  if (from.lane === "cat") return stepSpot(board, from, step);
  const lane = from.lane + step;
  if (lane < 0) return from;
  return nearestSpot(board, lane < board.column.length ? { ...from, lane } : { lane: "cat", space: 0 });
}

/** What stays selected when an edit or an undo takes the selected spot away. */
export function nearestSpot(board: BoardData, spot: Spot): Spot {
  const gone = spot.lane === "cat" || board.column.length === 0;
  const lane = gone ? "cat" : Math.min(Number(spot.lane), board.column.length - 1);
  const count = spacesOf(board, lane).length;
  if (lane !== "cat" && (spot.space === null || count === 0)) return { lane, space: null };
  return { lane, space: Math.max(0, Math.min(spot.space ?? 0, count - 1)) };
}
