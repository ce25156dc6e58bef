/** What this device remembers of its players' finished games. docs/improving.md describes the stored format. */
import { stored } from "../../app/storage";
import type { Review, TableSummary } from "../../transport/wire";

export interface Puzzle {
  /** The decision began after this many moves. */
  ply: number;
  cost: number;
  /** When it was last tried, in seconds since 1970, or 0. */
  tried: number;
  solved: boolean;
}

/** One person's game. Chances and costs run from 0 to 1. */
export interface Showing {
  name: string | null;
  avatar: number;
  won: boolean;
  luck: number;
  choices: number;
  /** What their decisions cost, by kind. */
  costs: Record<string, number>;
  /** What their errors cost, by the idea that they missed. Earlier releases didn't work that out. */
  ideas?: Record<string, number>;
  /** The bot that they played like. */
  level?: string | null;
  puzzles: Puzzle[];
}

export interface Entry {
  /** Its table's. */
  id: string;
  /** Tells this game, with this ending, from any other. It outlasts the table. */
  mark?: string;
  game: string;
  /** When it ended, in seconds since 1970. */
  ended: number;
  /** An earlier release reviewed it without knowing its board. */
  rough?: boolean;
  /** Empty once they have all been forgotten, so that the game isn't counted anew. */
  players: Showing[];
}

export const KEPT_GAMES = 2000;
/** The coach calls a smaller loss a good move, so the move that was played would solve the puzzle. */
const LEAST_PUZZLE_COST = 0.01;

const numbers = (...values: unknown[]) => values.every(Number.isFinite);

function isShowing(data: Partial<Showing> | null): boolean {
  if (!data?.costs || !Array.isArray(data.puzzles)) return false;
  return (
    (data.name === null || typeof data.name === "string") &&
    numbers(data.avatar, data.luck, data.choices, ...Object.values({ ...data.ideas, ...data.costs })) &&
    data.puzzles.every((puzzle) => numbers(puzzle?.ply, puzzle?.cost, puzzle?.tried))
  );
}

function isEntry(data: Partial<Entry> | null): data is Entry {
  const named = typeof data?.id === "string" && typeof data.game === "string";
  return named && numbers(data.ended) && Array.isArray(data.players) && data.players.every(isShowing);
}

export const revive = (data: unknown): Entry[] => (Array.isArray(data) ? data.filter(isEntry) : []);

const inOrder = (all: Entry[]) => all.sort((a, b) => a.ended - b.ended).slice(-KEPT_GAMES);

const figures = ({ avatar, choices, costs }: Showing) =>
  [avatar, choices, ...Object.values(costs).sort()].join();

/** Entries from before there were marks are known by their figures, which no two games share. */
function isSameGame(a: Entry, b: Entry): boolean {
  if (a.id === b.id) return true;
  if (a.mark && b.mark) return a.mark === b.mark;
  const isAlike = (one: Showing, other: Showing) =>
    one.luck === other.luck && figures(one) === figures(other);
  return a.game === b.game && a.players.some((one) => b.players.some((other) => isAlike(one, other)));
}

/** With what has been tried and solved of the same puzzles in another account of the game. */
function withAnswers(player: Showing, other: Entry): Showing {
  const known = other.players.find(({ avatar }) => avatar === player.avatar)?.puzzles ?? [];
  const puzzles = player.puzzles.map((puzzle) => {
    const { tried = 0, solved = false } = known.find(({ ply }) => ply === puzzle.ply) ?? {};
    return { ...puzzle, tried: Math.max(tried, puzzle.tried), solved: solved || puzzle.solved };
  });
  return { ...player, puzzles };
}

function joined(own: Entry, other: Entry): Entry {
  const more = other.players.filter(({ avatar }) => own.players.every((player) => player.avatar !== avatar));
  return { ...own, players: [...own.players.map((player) => withAnswers(player, other)), ...more] };
}

/** Each game once. */
export function merge(own: readonly Entry[], more: readonly Entry[]): Entry[] {
  const all = [...own];
  for (const entry of more) {
    const at = all.findIndex((known) => isSameGame(known, entry));
    const known = all[at];
    if (known) all[at] = joined(known, entry);
    else all.push(entry);
  }
  return inOrder(all);
}

/** Oldest first. */
export const entries = stored("progress", 1, revive, merge);

/** A person is known by their name, in any letter case, or else by their figure. */
export function personOf({ name, avatar }: Pick<Showing, "name" | "avatar">): string {
  return name ? `name ${name.normalize("NFKC").toLowerCase()}` : `avatar ${avatar}`;
}

/** The seats that people at this device played to the end. A game that began half-way was only practice. */
export function countedSeats(table: TableSummary): number[] {
  const { winners, played_on_from, from_position, you, seats } = table;
  const isWhole = winners.length > 0 && played_on_from === null && !from_position;
  return isWhole ? you.seats.filter((seat) => !seats[seat]?.stand_in) : [];
}

const markOf = ({ identity, plies, scores }: TableSummary) => [identity, plies, ...scores].join(" ");

/** With real dice the end can be taken back and played anew. */
function isUpToDate({ mark, ended, rough }: Entry, table: TableSummary): boolean {
  if (rough) return false;
  return (mark ?? markOf(table)) === markOf(table) && (table.dice !== "typed" || ended === table.played);
}

function following(entry: Entry, table: TableSummary): Entry {
  const players = entry.players.map((player) => {
    const seat = table.seats.find(({ avatar }) => avatar === player.avatar);
    return seat ? { ...player, name: seat.name } : player;
  });
  return { ...entry, id: table.id, mark: markOf(table), ended: table.played, players };
}

/**
 * Brings the entries into line with all of this device's tables, and gives the tables that need a review, the
 * latest first. The entry of a deleted game stays, and finds its game again if that comes back.
 */
export function reconcile(tables: readonly TableSummary[]): TableSummary[] {
  const counted = tables.filter((table) => countedSeats(table).length > 0);
  const byId = new Map(tables.map((table) => [table.id, table]));
  const byMark = new Map(counted.map((table) => [markOf(table), table]));
  const done = new Set<string>();
  const kept = entries.peek().flatMap((entry) => {
    const table = byId.get(entry.id) ?? byMark.get(entry.mark ?? "");
    if (!table) return entry;
    if (countedSeats(table).length === 0) return [];
    if (!isUpToDate(entry, table)) return { ...entry, id: table.id };
    done.add(markOf(table));
    return following(entry, table);
  });
  const once = merge([], kept);
  if (JSON.stringify(once) !== JSON.stringify(entries.peek())) entries.set(once);
  const oldest = once.length < KEPT_GAMES ? -Infinity : (once[0]?.ended ?? 0);
  return counted.filter((table) => {
    const isWanted = !done.has(markOf(table)) && table.played >= oldest;
    done.add(markOf(table));
    return isWanted;
  });
}

const rounded = (share: number) => Number(share.toFixed(5));
const allRounded = (costs: Record<string, number>) =>
  Object.fromEntries(Object.entries(costs).map(([name, cost]) => [name, rounded(cost)]));

export function entryOf(table: TableSummary, review: Review): Entry {
  const players = countedSeats(table).flatMap((index): Showing[] => {
    const [seat, played] = [table.seats[index], review.seats[index]];
    if (!seat || !played) return [];
    const mistakes = played.costliest.filter(({ cost }) => cost >= LEAST_PUZZLE_COST);
    return [
      {
        name: seat.name,
        avatar: seat.avatar,
        won: table.winners.includes(index),
        luck: rounded(played.luck),
        choices: played.choices,
        costs: allRounded(played.cost_by_kind),
        ideas: allRounded(played.cost_by_idea),
        level: played.level,
        puzzles: mistakes.map(({ start, cost }) => ({
          ply: start,
          cost: rounded(cost),
          tried: 0,
          solved: false,
        })),
      },
    ];
  });
  return { id: table.id, mark: markOf(table), game: table.game, ended: table.played, players };
}

/** It replaces an earlier entry of the game. What was solved stays solved, and who was forgotten, forgotten. */
export function remember(fresh: Entry): void {
  const earlier = entries.peek().find((entry) => isSameGame(entry, fresh));
  const players = earlier
    ? fresh.players
        .filter(({ avatar }) => earlier.players.some((player) => player.avatar === avatar))
        .map((player) => withAnswers(player, earlier))
    : fresh.players;
  entries.set(inOrder([...entries.peek().filter((entry) => entry !== earlier), { ...fresh, players }]));
}

export function changePlayers(change: (players: Showing[], entry: Entry) => Showing[]): void {
  entries.set(entries.peek().map((entry) => ({ ...entry, players: change(entry.players, entry) })));
}

export function forget(person: string): void {
  changePlayers((players) => players.filter((player) => personOf(player) !== person));
}

/** One person's games of one kind, oldest first. */
export function gamesOf(person: string, game: string) {
  return entries.value.flatMap(({ players, ...entry }) =>
    entry.game === game
      ? players.filter((player) => personOf(player) === person).map((player) => ({ ...entry, ...player }))
      : [],
  );
}

export type Played = ReturnType<typeof gamesOf>[number];
