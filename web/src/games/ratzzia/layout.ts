import type { Column } from "./view";

/** Sizes in dice widths, matched by column.css. */
const COLUMN_WIDTH = 1.7;
const PAIR_WIDTH = 2.75;
const PAIR_FOOD_WIDTH = 1;
const ROW_HEIGHT = 1.04;
const CROWN_AND_RIM = 1.75;

/** Sizes in pixels. */
const TARGET = 48;
const GAP = 4;
const PLANK = 14;
const LARGEST_DIE = 80;
const SMALLEST_DIE = 12;

const MOST_SHELVES = 3;
/** One more shelf must make the dice clearly larger, since one row reads best. */
const EXTRA_SHELF_COST = 0.85;

/** Space numbers by row, bottom first. In a Safeguard, an "=" space lies beside the space that it pairs with. */
export function rowsOf(column: Column): number[][] {
  const rows: number[][] = [];
  column.spaces.forEach((space, index) => {
    const last = rows.at(-1);
    if (column.power === "safeguard" && space.die === "=" && last?.length === 1) last.push(index);
    else rows.push([index]);
  });
  return rows;
}

export function widthOf(column: Column): number {
  if (column.power !== "safeguard") return COLUMN_WIDTH;
  return PAIR_WIDTH + (column.spaces.some((space) => space.food) ? PAIR_FOOD_WIDTH : 0);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Every way to put the columns, in order, on at most this many shelves. */
function shelvings(columns: Column[], shelves: number): Column[][][] {
  const ways = [[columns]];
  for (let cut = 1; shelves > 1 && cut < columns.length; cut++) {
    for (const rest of shelvings(columns.slice(cut), shelves - 1))
      ways.push([columns.slice(0, cut), ...rest]);
  }
  return ways;
}

function dieByWidth(shelves: Column[][], width: number): number {
  return Math.min(...shelves.map((shelf) => (width - GAP * (shelf.length + 1)) / sum(shelf.map(widthOf))));
}

function dieByHeight(shelves: Column[][], height: number): number {
  const tallest = (shelf: Column[]) => Math.max(...shelf.map((column) => rowsOf(column).length));
  const needed = sum(shelves.map((shelf) => tallest(shelf) * ROW_HEIGHT + CROWN_AND_RIM));
  return (height - PLANK * shelves.length) / needed;
}

export interface Shelving {
  shelves: Column[][];
  /** The side of a die, in pixels. */
  die: number;
}

/** The shelves that give the largest dice while each column stays wide enough for a finger. */
export function shelve(columns: Column[], width: number, height: number): Shelving {
  const rated = shelvings(columns, MOST_SHELVES).map((shelves) => {
    const across = dieByWidth(shelves, width);
    const die = Math.min(across, dieByHeight(shelves, height), LARGEST_DIE);
    const tooNarrow = Math.max(0, TARGET - across * COLUMN_WIDTH);
    const evenness = across / 1000;
    return { shelves, die, merit: die * EXTRA_SHELF_COST ** shelves.length - 100 * tooNarrow + evenness };
  });
  const best = rated.reduce((one, other) => (other.merit > one.merit ? other : one));
  return { shelves: best.shelves, die: Math.max(SMALLEST_DIE, Math.floor(best.die)) };
}
