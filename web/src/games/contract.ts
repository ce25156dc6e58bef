/** What the table, the replay and the tutorial know of a game. They know none of its rules. */

import type { ComponentChildren, ComponentType } from "preact";
import type { PageProps } from "../app/router";
import type { Chance, GameEvent, GameName, GameView, NewTable } from "../transport/wire";
import type { TutorialScript } from "../tutorial/script";
import type { IconName } from "../ui";

export type { Chance, GameEvent, GameView };

/** A seat as it is shown. */
export interface Seat {
  /** Never empty: a player without a name is called after their figure. */
  name: string;
  /** 0 to 4, the seat's colour and mark. It is not the seat's number. */
  avatar: number;
  /** A bot plays it, as its owner or as a stand-in. */
  bot: boolean;
  /** A person on this device plays it. */
  mine: boolean;
  /** False while its player is away. */
  connected: boolean;
}

/** An event with the view before it. */
export interface Scene<V = GameView, E = GameEvent> {
  event: E;
  view: V;
}

export interface Turn<V = GameView, E = GameEvent> {
  seat: number;
  scenes: Scene<V, E>[];
}

/** One thing that happened in a turn. The picture is a row of drawings and icons. */
export interface Line {
  picture: ComponentChildren;
  words: string;
  tone?: "gain" | "loss";
}

export interface BoardProps<V = GameView, E = GameEvent> {
  /** As shown now. While there is an event, this is the view before it. */
  view: V;
  /** The event being animated. Each one is a new object. */
  event: E | null;
  /** How long the event lasts in milliseconds, at the chosen speed. It can be 0. */
  duration: number;
  seats: readonly Seat[];
  /** Empty while events play, while a move is on its way, and when it is not this device's turn. */
  legalMoves: readonly string[];
  chance: Chance | null;
  onMove: (move: string) => void;
  /** A move to point at. */
  hint: string | null;
  /** The moves of a plan that starts with `hint`, for a board that can draw them ahead. */
  plan?: readonly string[];
  /** Another plan. The board marks where the two differ. */
  against?: readonly string[];
  /** To mark on the board: the turns since the active seat last played, and then its own so far. */
  recent?: readonly Turn<V, E>[];
  /** A hint stands beside the board in words, so a Board that is short of room may drop its own. */
  advising?: boolean;
  /** Nobody can move, and a caption tells what happens, so the Board may drop its own words and buttons. */
  captioned?: boolean;
  readOnly: boolean;
  /** The players throw real dice, and have the real pieces beside the screen. */
  realDice?: boolean;
  /** While held, the present event does not end: the player is doing its work by hand. */
  onHold?: (held: boolean) => void;
  /** Ends the present event now: the player has already seen all of it. */
  onSkip?: () => void;
  /** The tutorial is talking, so the Board keeps its own words back. */
  guided?: boolean;
}

/** The head starts that the set-up offers. The engine has the last word on them. */
export interface HeadStarts<O> {
  /** What one tap adds. */
  step(value: O): number;
  /** Whether every seat could still win. */
  allows(scores: readonly number[], value: O): boolean;
  Picture: ComponentType<{ score: number }>;
}

/** What the set-up offers for one game alone. `O` holds each of its house rules under that rule's name. */
export interface TableOptions<O> {
  /** `unfinished` is what had been chosen when the set-up was left without a game. */
  initial(query: URLSearchParams, unfinished?: O): O;
  /** Always in view. */
  Pictures?: ComponentType<{ value: O; onChange: (value: O) => void }>;
  /** How each house rule's menu under "More options" looks, or that `Pictures` sets it. `note` is a message. */
  looks?: Record<string, "pictures" | { icon: IconName; note?: string }>;
  headStart: HeadStarts<O>;
  /** The engine's reason why this many can't play with these options, if it has one. */
  refusal?(value: O, players: number): Promise<Error | undefined>;
  /** What a new table needs besides its house rules. */
  fields?(value: O): Partial<NewTable>;
}

/** The default export of a game's index.ts. That of its rules/index.tsx is the topics of its rules page. */
export interface GameModule<V = GameView, E = GameEvent, O = unknown> {
  /** Its name in the HTTP interface. */
  name: GameName;
  title: string;
  minPlayers: number;
  maxPlayers: number;
  /**
   * Fills the box that it is given, says what to do, and makes its own sounds unless it is read-only. The controls
   * that begin a turn have `data-throw`.
   */
  Board: ComponentType<BoardProps<V, E>>;
  /** A decorative 4:3 picture without words, as wide as its box. */
  Cover: ComponentType;
  /** A decorative square picture of a player, as large as its box. */
  Figure: ComponentType<{ avatar: number; mood?: "cheer" }>;
  /** One point of the score (a carrot, a piece of food), as large as its box. */
  ScoreIcon: ComponentType;
  /** Milliseconds at normal speed. `view` is the one before the event. */
  duration(event: E, view: V): number;
  /** One sentence for the screen reader and the log, or null. */
  describe(event: E, view: V, seats: readonly Seat[]): string | null;
  /** A turn's entry in the list of turns. */
  tell(scenes: readonly Scene<V, E>[], seats: readonly Seat[]): Line[];
  /** For a game whose reasons name columns by their ids. */
  columnName?(view: V, id: string): string;
  /** A plan in fewer steps than it has moves. Without this, each move is described. */
  describePlan?(plan: readonly string[], view: V, seats: readonly Seat[]): string[];
  /** Whether a reason that compares these plans leaves unsaid what the second one is. */
  needsComparing?(plan: readonly string[], against: readonly string[]): boolean;
  describeMove(move: string, view: V, seats: readonly Seat[]): string;
  /** What the chance move at `ply` is drawn from, by the moves and the `first` view. Null for a decision. */
  drawsFrom(history: readonly string[], ply: number, first?: V): number[] | null;
  /** Words for a chance move that is no throw of dice. */
  describeDraw?(word: string, picks: readonly number[]): string | undefined;
  /** The numbers that the texts of its rules page mention. */
  usual?: Record<string, number>;
  /** Whether this device's player works the next move out step by step. The turn timer waits for that. */
  isDoneByHand?(view: V): boolean;
  /** The guided first game. */
  tutorial?: TutorialScript;
  /** This device's settings that concern this game alone. */
  Settings?: ComponentType;
  options?: TableOptions<O>;
  /** Its own pages by their first word in the address, each fetched when it is first opened. */
  pages?: Record<string, () => Promise<{ default: ComponentType<PageProps> }>>;
}
