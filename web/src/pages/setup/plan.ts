import { stored } from "../../app/storage";
import { SEATS } from "../../art/seats";
import type { GameModule, HeadStarts } from "../../games/contract";
import type { Level, SeatKind } from "../../transport/wire";

/** A seat as the host is planning it. The name and the level are kept while the kind changes. */
export interface PlannedSeat {
  kind: SeatKind;
  avatar: number;
  name: string;
  level: Level;
  /** As wished for. `headStarts` has what is given. */
  headStart?: number;
}

export const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export const AVATARS = SEATS.map((_, avatar) => avatar);

type ByGame = Record<string, unknown>;

/** A backup's players take the place of nameless ones. */
function mergeSeats(own: ByGame, restored: ByGame): ByGame {
  const named = Object.entries(own).filter(
    ([, seats]) => Array.isArray(seats) && seats.some((seat) => seat?.name),
  );
  return { ...own, ...restored, ...Object.fromEntries(named) };
}

const lastSeats = stored<ByGame>("seats", 1, (data) => ({ ...(data as object) }), mergeSeats);
const lastRealDice = stored<ByGame>("real_dice", 1, (data) => ({ ...(data as object) }));

export function withNewSeat(seats: readonly PlannedSeat[], kind: SeatKind): PlannedSeat[] {
  const avatar = AVATARS.find((free) => seats.every((seat) => seat.avatar !== free)) ?? 0;
  return [...seats, { kind, avatar, name: "", level: "easy" }];
}

/** Changes one seat. Taking another seat's figure swaps the two. */
export function withChange(seats: readonly PlannedSeat[], index: number, change: Partial<PlannedSeat>) {
  const given = seats[index]?.avatar ?? 0;
  return seats.map((seat, other) => {
    if (other === index) return { ...seat, ...change };
    return seat.avatar === change.avatar ? { ...seat, avatar: given } : seat;
  });
}

/** Each seat's head start. Where a shorter game has no room for all that is wished, the largest give way. */
export function headStarts<O>(seats: readonly PlannedSeat[], rule: HeadStarts<O>, chosen: O): number[] {
  const scores = seats.map(({ headStart = 0 }) => headStart);
  while (scores.some(Boolean) && !rule.allows(scores, chosen)) {
    const most = Math.max(...scores);
    scores[scores.lastIndexOf(most)] = most - 1;
  }
  return scores;
}

function isSeat(seat: Partial<PlannedSeat> | null): seat is PlannedSeat {
  const known = LEVELS.some((level) => level === seat?.level) && AVATARS.includes(seat?.avatar ?? -1);
  const ahead = seat?.headStart ?? 0;
  if (!Number.isInteger(ahead) || ahead < 0 || ahead > 999) return false;
  return known && typeof seat?.name === "string" && (seat.kind === "human" || seat.kind === "bot");
}

/** Whoever played here last time. Invited seats are left out, so that "Play" always starts a game. */
export function firstPlan(game: GameModule): PlannedSeat[] {
  const last = lastSeats.peek()[game.name];
  let seats = Array.isArray(last) ? last.filter(isSeat).slice(0, game.maxPlayers) : [];
  if (!seats.some((seat) => seat.kind === "human")) seats = withNewSeat([], "human");
  while (seats.length < game.minPlayers) seats = withNewSeat(seats, "bot");
  return seats;
}

export function hadRealDice(game: GameModule): boolean {
  return lastRealDice.peek()[game.name] === true;
}

export function rememberPlan(game: GameModule, seats: readonly PlannedSeat[], realDice: boolean): void {
  lastRealDice.set({ ...lastRealDice.peek(), [game.name]: realDice });
  lastSeats.set({ ...lastSeats.peek(), [game.name]: seats });
}
