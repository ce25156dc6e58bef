import type { ComponentType } from "preact";
import type { GameModule, GameView, Seat } from "../../games/contract";

export interface EditorProps<V = GameView> {
  game: GameModule;
  /** The position's words after those that name the game, the players and the board. */
  words: readonly string[];
  /** A view with the position's board and players. */
  view: V;
  /** Whether the view shows this very position, and the coach's words may refer to it. */
  judged: boolean;
  seats: readonly Seat[];
  onChange: (words: string[]) => void;
}

/** The default export of a game's position/index.tsx. It writes what is tapped; the engine judges it. */
export interface PositionEditor<V = GameView> {
  Editor: ComponentType<EditorProps<V>>;
  /** What to begin with, if not the game's first position. */
  firstWords?(players: number): string[];
  /** As much of a set-up as fits other players or another board, whose first position is `start`. */
  carried(words: readonly string[], start: readonly string[], players: number): string[];
  /** The boards to choose from. `source` is what the engine takes. */
  boards?(): { name: string; source: string }[];
}
