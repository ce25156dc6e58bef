/** A player's past mistakes, as decisions to make again. */
import { signal } from "@preact/signals";
import { changePlayers, entries, gamesOf, type Played, type Puzzle, personOf } from "./history";

export type Posed = Puzzle & { id: string };

/** The games that the host still has, once that is known. A puzzle is a move of its game, and needs it. */
export const keptGames = signal<ReadonlySet<string> | null>(null);

/** Those tried longest ago come first, and of new ones the costliest. */
export function puzzlesOf(games: readonly Played[]): Posed[] {
  return games
    .filter(({ id }) => keptGames.value?.has(id) ?? true)
    .flatMap(({ id, puzzles }) => puzzles.map((puzzle) => ({ id, ...puzzle })))
    .sort((a, b) => Number(a.solved) - Number(b.solved) || a.tried - b.tried || b.cost - a.cost);
}

export const puzzleLink = ({ id, ply }: Posed) => `#/try/${id}/${ply}?puzzle`;

const dayOf = (seconds: number) => new Date(1000 * seconds).toDateString();

/** An answer counts only if it is the day's first: any later one may have been copied. */
const isOpen = ({ solved, tried }: Puzzle) => !solved && dayOf(tried) !== dayOf(Date.now() / 1000);

function puzzleAt(id: string, ply: number) {
  const entry = entries.value.find((each) => each.id === id);
  const player = entry?.players.find(({ puzzles }) => puzzles.some((puzzle) => puzzle.ply === ply));
  const puzzle = player?.puzzles.find((each) => each.ply === ply);
  return entry && player && puzzle && { entry, player, puzzle };
}

/** The same player's next puzzle that can be solved today. */
export function puzzleAfter(id: string, ply: number): Posed | undefined {
  const found = puzzleAt(id, ply);
  return found && puzzlesOf(gamesOf(personOf(found.player), found.entry.game)).find(isOpen);
}

/** Whether an answer would come too late to solve it today. */
export function isSpent(id: string, ply: number): boolean {
  const puzzle = puzzleAt(id, ply)?.puzzle;
  return puzzle !== undefined && !puzzle.solved && !isOpen(puzzle);
}

/** A puzzle that is solved stays so. */
export function notePuzzle(id: string, ply: number, isRight: boolean): void {
  if (!puzzleAt(id, ply)) return;
  const tried = Math.round(Date.now() / 1000);
  const noted = (puzzle: Puzzle) =>
    puzzle.ply === ply ? { ...puzzle, tried, solved: puzzle.solved || (isRight && isOpen(puzzle)) } : puzzle;
  changePlayers((players, entry) =>
    entry.id === id ? players.map((player) => ({ ...player, puzzles: player.puzzles.map(noted) })) : players,
  );
}
