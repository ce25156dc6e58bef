/** What stays marked on the board of the turns since the active family last played. */
import type { Scene, Turn } from "../../contract";
import { CAT, diceIn, type Event, neighbour, type View } from "../view";

type Turns = readonly Turn<View, Event>[];

export interface Loss {
  type: Event["type"];
  thief: number;
  /** Of food, or of candy dice. */
  amount: number;
}

export interface Fortune {
  /** Loose food from columns, thefts and the Accountant. */
  gained: number;
  saved: number;
  lost: number;
  lostCandy: boolean;
  /** The seats that caused the losses. */
  thieves: number[];
  losses: Loss[];
}

export interface Marks {
  /** By column, for each die from the bottom: whether it came there in the last turn. */
  fresh: Map<string, boolean[]>;
  /** The food that each column has paid out. */
  paid: Map<string, number>;
  /** The dice that hunts have sent home. */
  hunted: number;
  fortunes: Fortune[];
}

/** The marks follow their dice through the turn under way, in which some may slide or go home. */
function freshDice(turns: Turns): Marks["fresh"] {
  const fresh: Marks["fresh"] = new Map();
  for (const turn of turns.slice(-2)) {
    const isLast = turn !== turns.at(-1);
    for (const { event, view } of turn.scenes) {
      if (event.type === "hunt") fresh.clear();
      const id = event.type === "cat_due" ? CAT : "column" in event && event.column;
      if (!id) continue;
      const dice = diceIn(view, id);
      const marks = dice.map((_, index) => fresh.get(id)?.[index] ?? false);
      if (event.type === "payout") fresh.delete(id);
      else if (event.type === "annie") fresh.set(id, [isLast, ...marks]);
      else if (event.type !== "retrieve") fresh.set(id, [...marks, isLast]);
      else {
        const staying = marks.filter((_, index) => dice[index]?.seat !== event.seat);
        fresh.set(id, staying);
      }
    }
  }
  return fresh;
}

function foodChange({ event, view }: Scene<View, Event>, seat: number): number {
  if (event.type === "payout") return event.gains[seat] ?? 0;
  if (event.type === "steal")
    return event.amount * (Number(event.seat === seat) - Number(event.victim === seat));
  if (event.type !== "pass") return 0;
  const giver = neighbour(view, seat, event.direction === "left" ? "right" : "left");
  return (event.amounts[giver] ?? 0) - (event.amounts[seat] ?? 0);
}

function fortuneOf(scenes: readonly Scene<View, Event>[], seat: number): Fortune {
  const fortune: Fortune = { gained: 0, saved: 0, lost: 0, lostCandy: false, thieves: [], losses: [] };
  for (const scene of scenes) {
    const { event } = scene;
    if (event.type === "over") continue;
    const change = foodChange(scene, seat);
    const losesCandy = event.type === "candy" && event.source === seat;
    fortune[change > 0 ? "gained" : "lost"] += Math.abs(change);
    fortune.lostCandy ||= losesCandy;
    if (event.type === "safeguard" && event.seat === seat) fortune.saved += event.amount;
    if (change >= 0 && !losesCandy) continue;
    fortune.losses.push({ type: event.type, thief: event.seat, amount: losesCandy ? 1 : -change });
    if (!fortune.thieves.includes(event.seat)) fortune.thieves.push(event.seat);
  }
  return fortune;
}

export function marksOf(turns: Turns, players: number): Marks {
  const scenes = turns.slice(0, -1).flatMap((turn) => turn.scenes);
  const paid: Marks["paid"] = new Map();
  let hunted = 0;
  for (const { event, view } of scenes) {
    if (event.type === "hunt") hunted += view.cat.length + Object.values(view.columns).flat().length;
    if (event.type !== "payout") continue;
    const before = paid.get(event.column) ?? 0;
    const total = event.gains.reduce((sum, gain) => sum + gain, before);
    paid.set(event.column, total);
  }
  const fortunes = Array.from({ length: players }, (_, seat) => fortuneOf(scenes, seat));
  return { fresh: freshDice(turns), paid, hunted, fortunes };
}
