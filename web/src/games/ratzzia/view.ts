/** Ratzzia's view and events, as the engine sends them. */

export type Power = "annie" | "candy" | "safeguard" | "gobbler" | "accountant";
export type Phase = "start" | "dice" | "place" | "annie" | "take" | "steal" | "pass" | "over";

/** The cat row's word in moves, events and `wants`. */
export const CAT = "cat";

export interface Space {
  die: number | "any" | "=";
  food?: number;
}

export interface Column {
  id: string;
  food: number;
  power: Power | null;
  spaces: Space[];
}

export interface PlacedDie {
  seat: number;
  face: number;
  candy: boolean;
}

export interface Outlook {
  payouts: { column: string; gains: number[] }[];
  safeguard: { pair: number; amount: number } | null;
  hunts: string[];
}

export interface View {
  game: "ratzzia";
  players: number;
  phase: Phase;
  active: number;
  board: {
    name: string;
    goal: number;
    dice: number;
    candy_dice: number;
    nudge: boolean;
    columns: Column[];
    cat: Space[];
  };
  columns: Record<string, PlacedDie[]>;
  cat: PlacedDie[];
  wants: Record<string, number | "any" | null>;
  rolled: number[];
  rolling: number;
  hand: number[];
  candy: number[];
  jar: number;
  food: number[];
  scores: number[];
  paying: string | null;
  moving: PlacedDie | null;
  outlook?: Outlook | null;
  winners: number[];
}

type SeatEvent =
  | { type: "roll"; count: number }
  | { type: "reroll" | "dice"; faces: number[] }
  | { type: "cat_due"; face: number; space: number }
  | { type: "place"; face: number; column: string; space: number; candy: boolean }
  | { type: "nudge"; face: number; to: number }
  | { type: "hunt" | "end" | "turn" }
  | { type: "retrieve"; column: string; count: number }
  | { type: "payout"; column: string; gains: number[] }
  | { type: "annie"; column: string | null }
  | { type: "candy"; source: "jar" | number | null }
  | { type: "safeguard"; pair: number; amount: number }
  | { type: "steal"; victim: number; amount: number }
  | { type: "pass"; direction: "left" | "right"; amounts: number[] };

export type Event = { ply: number; view: Partial<View> } & (
  | (SeatEvent & { seat: number })
  | { type: "over"; winners: number[] }
);

/** The dice lying in a column or in the cat row. */
export function diceIn(view: View, id: string): PlacedDie[] {
  return id === CAT ? view.cat : (view.columns[id] ?? []);
}

export function columnOf(view: View, id: string): Column | undefined {
  return view.board.columns.find((column) => column.id === id);
}

/** Who sits to that side: `left` is the next seat. */
export function neighbour(view: View, seat: number, side: string): number {
  return (seat + (side === "left" ? 1 : view.players - 1)) % view.players;
}

export function spacesOf(view: View, id: string): Space[] {
  return id === CAT ? view.board.cat : (columnOf(view, id)?.spaces ?? []);
}

/** The column that is paying out, or whose power is in use. */
export function payingColumn(view: View, event: Event | null): Column | undefined {
  return columnOf(view, (event?.type === "payout" ? event.column : view.paying) ?? "");
}
