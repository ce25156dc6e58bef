import { starsOf } from "../common/Stars";
import type { Played } from "./history";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The chance to win that a decision cost, on average. */
export function errorOf(games: readonly Played[]): number {
  const cost = sum(games.flatMap(({ costs }) => Object.values(costs)));
  return cost / Math.max(1, sum(games.map(({ choices }) => choices)));
}

export function luckOf(games: readonly Played[]): number {
  return sum(games.map(({ luck }) => luck)) / Math.max(1, games.length);
}

/** What each kind of decision, or each idea, cost in a game on average. The costliest comes first. */
export function costsOf(games: readonly Played[], by: "costs" | "ideas"): { name: string; cost: number }[] {
  const known = games.map((game) => game[by]).filter((costs) => costs !== undefined);
  return [...new Set(known.flatMap(Object.keys))]
    .map((name) => ({ name, cost: sum(known.map((costs) => costs[name] ?? 0)) / known.length }))
    .sort((a, b) => b.cost - a.cost);
}

/** The middle one of the levels that these games were played at. */
export function levelOf(games: readonly Played[]): string | undefined {
  const levels = games.flatMap(({ level }) => (level && starsOf(level) ? level : []));
  return levels.sort((a, b) => starsOf(a) - starsOf(b))[levels.length >> 1];
}
