import { t } from "../../i18n";
import type { TableSummary } from "../../transport/wire";

/** A game against bots that has lain for longer is taken to be given up. */
const RECENT_SECONDS = 7 * 86_400;

type Standing = Pick<TableSummary, "status" | "halt" | "seats" | "you" | "to_move" | "thrower">;

export function isMyMove({ status, halt, seats, to_move, thrower, you }: Standing): boolean {
  if (status !== "playing" || you.seats.length === 0) return false;
  const next = to_move ?? thrower;
  if (halt || next === null || you.seats.includes(next)) return true;
  // Any player may throw a bot's real dice.
  return to_move === null && (seats[next]?.kind === "bot" || seats[next]?.stand_in === true);
}

/** Why people on other devices are waiting for this one, if they are. */
export function summons(table: Standing): string | null {
  const { status, seats, you } = table;
  const hasCompany = seats.some(
    ({ kind, left }, seat) => kind === "human" && !left && !you.seats.includes(seat),
  );
  const mine = seats.filter((_, seat) => you.seats.includes(seat));
  if (status === "over") return null;
  if (mine.some(({ awaited }) => awaited)) return t("games.rematch");
  if (!hasCompany) return null;
  if (mine.some(({ stand_in }) => stand_in) && !table.halt) return t("games.stood_in");
  return isMyMove(table) ? t("games.for_you") : null;
}

function rank(table: TableSummary): number {
  if (summons(table)) return 0;
  return isMyMove(table) && Date.now() / 1000 - table.played < RECENT_SECONDS ? 1 : 2;
}

/** Otherwise they keep their order. */
export function waitingFirst(tables: readonly TableSummary[]): TableSummary[] {
  return [...tables].sort((a, b) => rank(a) - rank(b));
}
