// Generated from ratz.tables.operations and ratz.tables.wire. Don't edit it by hand.

/**
 * The requests, answers and messages of `operations`. `scripts/wire_types.py` writes them in TypeScript.
 *
 * A device has one token, sent as `Authorization: Bearer TOKEN`. A route that answers with a token
 * returns the one that it was sent, or a new one if it was sent none. Any refusal is a `Problem`.
 *
 * A plain WebSocket at `api/tables/{id}/live` gets a `State` on connecting and for each new `seq`. With the
 * subprotocol `ratz.2` it gets an `Update` in place of a later state, as well as `Presence` and `Reaction`, and
 * may send a `Move`, which can be `Refused`. Both answer the text `ping` with a `Pong`.
 */

export type GameName = "ruebenratz" | "ratzzia";

export type Level = "random" | "easy" | "medium" | "hard" | "expert";

export type SeatKind = "human" | "open" | "bot";

export type Status = "lobby" | "playing" | "over";

export type ReactionName = "cheer" | "laugh" | "wow" | "oops" | "love" | "think";

export type ErrorCode = "bad_request" | "bad_name" | "bad_board" | "bad_position" | "bad_record" | "illegal_move" | "no_token" | "not_allowed" | "not_your_turn" | "hints_off" | "foreign_site" | "not_found" | "no_table" | "no_code" | "bad_link" | "stale" | "table_full" | "not_now" | "too_large" | "too_long" | "too_many" | "storage" | "internal";

export type LiveMessage = State | Presence | Reaction | Pong;

/** What the view of every game has. */
export interface GameView {
  phase: "flip" | "stalk" | "throw" | "dice" | "hop" | "over" | "start" | "place" | "annie" | "take" | "steal" | "pass";
  active: number;
  scores: number[];
  winners: number[];
  game: "ruebenratz" | "ratzzia";
  players: number;
}

/** The game after `ply` moves, with other decisions from there. */
export interface Attempt {
  ply: number;
  moves?: string[];
}

export interface BalanceReport {
  report: Record<string, unknown>;
  html: string;
}

/** The text of the board's file, or the first thing that is wrong with the board. */
export interface BoardCheck {
  toml: string | null;
  problem: Problem | null;
  warning: Problem | null;
  refusals: Problem[];
}

/** The keys and values of a board file, which may be faulty. */
export type BoardDraft = object;

/** A playable board, as the keys and values of its file and as the file's text. */
export interface BoardFile {
  data: object;
  toml: string;
}

/** A built-in board's name or the text of a board file, and how many play on it. */
export interface BoardTrial {
  board: string;
  players: number;
}

export interface Caution {
  /** Set if the move would make a blunder final. */
  grade: Grade | null;
  exact: boolean;
  note: null;
}

/** Draw `count` times from `options`, then post `word` and the results, as in "dice 1 3". */
export interface Chance {
  word: "dice" | "stalk";
  count: number;
  options: number[];
}

export interface Chances {
  /** The number of moves made in the position that was judged. */
  ply: number;
  win_chances: number[];
  exact: boolean;
  note: null;
}

/** A chance move, with all that a checker needs to recompute it. */
export interface CheckedThrow {
  number: number;
  ply: number;
  /** Whose turn it was. */
  seat: number;
  word: "dice" | "stalk";
  options: number[];
  /** As recorded, sorted. */
  picks: number[];
  /** Null if it can't be recomputed. */
  ok: boolean | null;
}

/** The decision `history[ply:end]`, which lowered its seat's chance to win by `cost`. */
export interface Choice {
  ply: number;
  end: number;
  seat: number;
  kind: string;
  cost: number;
}

export interface Claimed {
  token: string;
  seats: number[];
  /** False on the device that made the link, which leaves it unused. */
  moved: boolean;
}

/** A device's own randomness. It counts once for each device, and only before the first throw. */
export interface Contribution {
  /** Up to 32 random bytes in hex, drawn after the device has seen the commitment. */
  entropy: string;
}

export interface Created {
  id: string;
  /** The host's. It holds every `human` seat. */
  token: string;
  /** The hash of the dice's secret. Keep it, then post a `Contribution`. */
  commitment: string | null;
}

/**
 * The decision `history[start:end]`, which lowered its player's chance to win by `cost`.
 *
 * `played` is its first move to leave the best plan. It was played in `game.at(ply)`.
 */
export interface Decision {
  ply: number;
  cost: number;
  played: RankedMove;
  better: RankedMove;
  kind: string;
  start: number;
  end: number;
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
}

export interface FaceCount {
  face: number;
  count: number;
  expected: number;
}

export interface Fairness {
  commitment: string;
  contributions: string[];
  /** Revealed when the game is over. */
  secret: string | null;
}

/** One thing that happened. Its other fields depend on the game and on `type`. */
export interface GameEvent {
  type: string;
  /** The index of its move in the history. */
  ply: number;
  /** The keys of the view that it changed. */
  view: Partial<GameView>;
  [field: string]: unknown;
}

/** A choice beside the nearest better one. If it isn't `finished`, the coach makes its other moves. */
export interface Grade {
  ply: number;
  end: number;
  seat: number;
  kind: string;
  cost: number;
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  finished: boolean;
  played: RankedMove;
  better: RankedMove;
}

export interface Hint {
  /** The number of moves made in the position that was judged. */
  ply: number;
  win_chances: number[];
  exact: boolean;
  note: null;
  /** Best first. */
  moves: RankedMove[];
  /** The best plans that end differently. */
  plans: RankedMove[];
}

export interface ImportQuery {
  /** As in `NewTable`. */
  request_id?: string | null;
  /** The table only shows the record. */
  on_view?: boolean;
}

export interface Imported {
  id: string;
  /** The host's. It holds every `human` seat. */
  token: string;
  /** The hash of the dice's secret. Keep it, then post a `Contribution`. */
  commitment: string | null;
  /**
   * If the token had a table of this game, that one has all the moves and is `id` (`known`), has been
   * replaced (`further`), or went another way and stays beside the new one (`parted`).
   */
  outcome: "new" | "known" | "further" | "parted";
}

export interface Join {
  name?: string | null;
  avatar?: number | null;
  /** An open seat, or one of `you.former_seats`. Asking for a seat that the token holds changes nothing. */
  seat?: number | null;
  /** As in `Contribution`. */
  entropy?: string | null;
}

export interface Joined {
  seat: number;
  token: string;
}

/** What a key gives. */
export interface LinkOffer {
  seats: number[];
  /** It was made for one seat, and not for all that a device holds. */
  one_seat: boolean;
  /** This device made it. */
  own: boolean;
  /** Other tables that go with it. */
  tables_moving: number;
  /** Other tables of the device whose seats it moves. */
  tables_staying: number;
}

export interface LinkRequest {
  /** Hand this seat on, or invite its person back. If left out, all that this device holds moves. */
  seat?: number | null;
  /** Without `seat`: the device's other tables move too, and not only the rematches before and after. */
  all_tables?: boolean;
}

export interface ListQuery {
  start?: number;
}

export interface Move {
  move: string;
  /** The `seq` of the state that the move answers. */
  seq: number;
}

export interface NewReaction {
  reaction: ReactionName;
  /** One of the token's seats; its first if left out. */
  seat?: number | null;
}

export interface NewSeat {
  kind: SeatKind;
  name?: string | null;
  /** If it is left out or taken, the first free one is given. */
  avatar?: number | null;
  /** For a bot; medium if left out. */
  level?: Level | null;
  /** The score that a player starts with. It stays with that player. */
  head_start?: number;
}

export interface NewSettings {
  /** With `typed`, players throw real dice and post the chance moves. */
  dice?: "fair" | "typed";
  hints?: boolean;
  win_bar?: boolean;
  /** When a turn takes longer, a bot stands in. */
  turn_seconds?: number | null;
  /** A tutorial is in nobody's list, and is erased after a day. */
  tutorial?: boolean;
}

export interface NewTable {
  game: GameName;
  seats: NewSeat[];
  settings?: NewSettings;
  /** For Ratzzia: `harvest` (if left out), `winter`, `pantry` or the text of a board file. */
  board?: string | null;
  /** Where the game starts, as one line. It must be for as many players as there are seats. */
  position?: string | null;
  /** Any text. A token that sends the same one again gets the same table. */
  request_id?: string | null;
  /** The length of Rübenratz: 5, 9 or all 15. */
  carrots?: number | null;
  /** The food that wins Ratzzia, instead of the board's goal. */
  goal?: number | null;
  /** Ratzzia's nudge, instead of the board's setting. */
  nudge?: boolean | null;
}

export interface Outcome {
  view: GameView;
  /** Of the last move. */
  events: GameEvent[];
  /** Empty once the decision is made. */
  legal_moves: string[];
  is_over: boolean;
  /** Set once the decision is made. */
  grade: Grade | null;
  exact: boolean;
  note: null;
}

export interface PlayOn {
  ply: number;
  moves?: string[];
  /** The asker's. Bots take the others. */
  seat: number;
  /** If left out, bots keep their levels and people give way to medium ones. */
  level?: Level | null;
  /** As in `NewTable`. */
  request_id?: string | null;
}

export interface PlyQuery {
  /** A number of moves from the start. */
  ply?: number | null;
}

export interface Pong {
  type: "pong";
  seq: number;
}

export interface PositionAttempt {
  game: GameName;
  /** The game's first position if left out. */
  position?: string | null;
  /** Unless the position says how many play. */
  players?: number;
  /** As for a `NewTable`. A position finds a built-in board by itself. */
  board?: string | null;
  /** Those of one decision, or its first few. */
  moves?: string[];
}

export interface PositionCheck {
  /** As Ratz writes it, if it can exist. */
  position: string | null;
  /** Why it can't. `params` has the `reason`. */
  problem: Problem | null;
  /** The first position for these players on this board. */
  start: string;
  board: string | null;
  /** Of the position, or else of `start`. */
  view: GameView;
}

export interface PositionDraft {
  game: GameName;
  /** The game's first position if left out. */
  position?: string | null;
  /** Unless the position says how many play. */
  players?: number;
  /** As for a `NewTable`. A position finds a built-in board by itself. */
  board?: string | null;
}

export interface PositionRollout {
  game: GameName;
  /** The game's first position if left out. */
  position?: string | null;
  /** Unless the position says how many play. */
  players?: number;
  /** As for a `NewTable`. A position finds a built-in board by itself. */
  board?: string | null;
  /** Plans to play out besides the coach's best. */
  also?: string[][];
}

/** A game that may be played soon. The fields are as for a `NewTable`. */
export interface Preparation {
  game: GameName;
  players: number;
  board?: string | null;
  position?: string | null;
  /** The length of Rübenratz: 5, 9 or all 15. */
  carrots?: number | null;
  /** The food that wins Ratzzia, instead of the board's goal. */
  goal?: number | null;
  /** Ratzzia's nudge, instead of the board's setting. */
  nudge?: boolean | null;
}

/** Somebody came or went, or the timer started or paused. `seq` stays as it is. */
export interface Presence {
  type: "presence";
  connected: boolean[];
  host_connected: boolean;
  spectators: number;
  seconds_left: number | null;
  clock_paused: boolean;
}

/** Why a request was refused. */
export interface Problem {
  /** In English. */
  detail: string;
  code: ErrorCode;
  /** `limit` for bad_name, too_large and too_long; `line` for bad_record; `reason` for bad_board. */
  params: Record<string, unknown>;
}

/** The work isn't finished: ask again. Its HTTP status is 202. */
export interface Progress {
  /** The share that is done. */
  progress: number;
}

/**
 * A move, the mover's chance to win after it, and the plan that it starts.
 *
 * `plan` runs from this move up to the next throw or the end of the turn. `reason` tells in English what
 * sets it apart from the plan `against`. Other languages fill the message `reason.<reason_code>` with
 * `reason_params`, and then those of the `remarks`.
 */
export interface RankedMove {
  move: string;
  win_chance: number;
  reason: string;
  reason_code: string;
  reason_params: Record<string, unknown>;
  plan: string[];
  remarks: Remark[];
  against: string[];
  idea: string | null;
}

export interface Reaction {
  type: "reaction";
  seat: number;
  reaction: ReactionName;
}

export interface Readiness {
  /** The server's first start, or the bots' first lesson on this board. */
  waiting_for: "compiler" | "lesson" | null;
  progress: number;
}

/** A move that was sent over the socket has not been made. */
export interface Refused {
  /** In English. */
  detail: string;
  code: ErrorCode;
  /** `limit` for bad_name, too_large and too_long; `line` for bad_record; `reason` for bad_board. */
  params: Record<string, unknown>;
  type: "refused";
  /** The move's, unless it couldn't be read. */
  seq: number | null;
  /** As in HTTP. */
  status: number;
}

/** A further sentence of a reason. */
export interface Remark {
  code: string;
  params: Record<string, unknown>;
}

/** The view after n moves is `view` with every event whose `ply` is below n merged into it. */
export interface Replay {
  start: number;
  /** After `start` moves. */
  view: GameView;
  /** From `start`, up to `stop`, and at most 5,000. */
  moves: string[];
  /** The seat that made each of `moves`; null for chance. */
  movers: (number | null)[];
  events: GameEvent[];
  /** The length of the whole history. */
  plies: number;
}

export interface ReplayQuery {
  start?: number | null;
  stop?: number | null;
}

/** A reviewed game. `win_chances[n]` holds each seat's chance after the first n moves of `history`. */
export interface Review {
  game: string;
  players: number;
  is_over: boolean;
  winners: number[];
  exact: boolean;
  note: null;
  history: string[];
  win_chances: number[][];
  seats: SeatReview[];
  decisions: Choice[];
}

export interface ReviewQuery {
  /** Answer within half a second, and not within eight. */
  progress?: boolean;
}

/**
 * The mover's chance after a plan is `win_chance ± margin`, and `behind ± behind_margin` below the best.
 *
 * `coach_chance` is what the coach made of it without playouts, and `is_hint` marks the coach's choice.
 */
export interface RolledPlan {
  plan: string[];
  win_chance: number;
  margin: number;
  behind: number;
  behind_margin: number;
  standing: "best" | "close" | "worse" | "open";
  coach_chance: number;
  is_hint: boolean;
}

/** The plans, best first, after `playouts` of each. Solved positions are `exact` and need none. */
export interface Rollout {
  plans: RolledPlan[];
  playouts: number;
  finding: "confirmed" | "overturned" | "close" | "open";
  exact: boolean;
  finished: boolean;
}

export interface RolloutRequest {
  /** The number of moves before the decision. The present position if left out. */
  ply?: number | null;
  /** Plans to play out besides the coach's best. */
  also?: string[][];
}

export interface Seat {
  kind: SeatKind;
  name: string | null;
  avatar: number;
  /** Of a bot, or of a stand-in while there is one. */
  level: Level | null;
  /** Always true for a bot. */
  connected: boolean;
  /** False once the game is over. */
  stand_in: boolean;
  /** Its person has left, and can come back. A bot plays for them; at a rematch the seat is open. */
  left: boolean;
  /** Its person hasn't come to this rematch yet. */
  awaited: boolean;
}

/** What is left out stays as it is. */
export interface SeatChange {
  /** For the host, in the lobby; `human` seats somebody at its device. Players can open their own seats. */
  kind?: SeatKind | null;
  /** With `kind`: refuse as stale unless the seat is still of this kind. */
  was?: SeatKind | null;
  /** Of a bot or a stand-in. */
  level?: Level | null;
  name?: string | null;
  avatar?: number | null;
  /** True hands the seat to a bot; any player may, for somebody who is away. False or connecting ends it. */
  stand_in?: boolean | null;
}

/**
 * One player's game: `swing = result - start = luck + decisions`.
 *
 * `decisions` is `own_decisions` (never above 0) plus what the others' decisions gave or took.
 * `choices` counts decisions with more than one option, and `mistakes` those with a notable cost.
 * `errors` counts those of each grade, and `level` names the bot whose `error_rate` is nearest.
 */
export interface SeatReview {
  seat: number;
  start: number;
  result: number;
  swing: number;
  luck: number;
  decisions: number;
  own_decisions: number;
  other_decisions: number;
  verdict: "luck" | "decisions";
  choices: number;
  mistakes: number;
  costliest: Decision[];
  luckiest: Throw[];
  unluckiest: Throw[];
  error_per_decision: number;
  cost_by_kind: Record<string, number>;
  cost_by_idea: Record<string, number>;
  errors: Record<string, number>;
  error_rate: number;
  level: string | null;
}

export interface Settings {
  dice: "fair" | "typed";
  hints: boolean;
  win_bar: boolean;
  turn_seconds: number | null;
  tutorial: boolean;
}

/** What is left out stays as it is. */
export interface SettingsChange {
  hints?: boolean | null;
  win_bar?: boolean | null;
  /** Null turns the timer off. */
  turn_seconds?: number | null;
}

/** From its first report on, a device's turn timer runs only while it has shown the latest state. */
export interface Shown {
  seq: number;
}

export interface Site {
  version: string;
  /** False while the rules are compiled on a first start. Requests about a table wait for that. */
  ready: boolean;
  /** Ends in a slash. If set, build invitations on it rather than on the page's own address. */
  public_url: string | null;
  /** No other device can reach this server. */
  local_only: boolean;
  name_length: number;
}

export interface State {
  type: "state";
  id: string;
  /** Eight digits that lead to this table until its game is over. */
  code: string;
  game: GameName;
  /** Grows by one with each stored change: a move with the chance after it, an undo, a seat, a setting. */
  seq: number;
  status: Status;
  /** `nobody`: it waits until a person plays. Otherwise its status is `over`, without a winner. */
  halt: "nobody" | "move_limit" | "stuck" | null;
  to_move: number | null;
  legal_moves: string[];
  is_over: boolean;
  winners: number[];
  scores: number[];
  history: string[];
  view: GameView;
  /** What led from `seq - 1` to here. After a gap in `seq`, or with no events, just show `view`. */
  events: GameEvent[];
  /** The typed dice that are wanted now. Any player may post them. */
  chance: Chance | null;
  /** The seat whose typed dice are due, if several devices are at the table. */
  thrower: number | null;
  seats: Seat[];
  host_connected: boolean;
  spectators: number;
  settings: Settings;
  /** Null with typed dice, and for an imported game that has no proof. */
  fairness: Fairness | null;
  /** The id of the next table, where the same tokens hold the seats. */
  rematch: string | null;
  /** The open seat that the host filled last. `can_reopen` says whether that can be taken back. */
  filled_seat: number | null;
  /** If it goes on from a move of another table: the number of moves that it took over. */
  played_on_from: number | null;
  /** It only shows a record. Nobody plays at it, and it is erased after a day. */
  on_view: boolean;
  notice: null;
  you: You;
  /** For this device. */
  can_undo: boolean;
  /** The seats that this device can open again, even if the game has begun. */
  can_reopen: number[];
  /** When this was sent, nothing had happened for so long that connected players count as away. */
  stalled: boolean;
  /** On the turn timer, when this was sent. */
  seconds_left: number | null;
  /** The timer waits for the player's device to show the moves so far. */
  clock_paused: boolean;
}

export interface TableList {
  tables: TableSummary[];
  /** Older ones follow. Ask for them with `start`. */
  more: boolean;
}

export interface TableRef {
  id: string;
}

export interface TableSummary {
  id: string;
  /** The `id:` in its record. Tables of one game share it. */
  identity: string;
  game: GameName;
  status: Status;
  halt: "nobody" | "move_limit" | "stuck" | null;
  seats: Seat[];
  you: You;
  to_move: number | null;
  /** As in `State`. */
  thrower: number | null;
  scores: number[];
  winners: number[];
  /** The length of the history. */
  plies: number;
  played_on_from: number | null;
  /** It began at a position that was set up. */
  from_position: boolean;
  dice: "fair" | "typed";
  /** Seconds since 1970. */
  created: number;
  /** The time of the latest change of any kind. */
  updated: number;
  /** The game's date: the time of its latest move, or else of its start. An import has its record's. */
  played: number;
}

/** A chance move in seat `by`'s turn that changed the reviewed seat's chance to win by `gain`. */
export interface Throw {
  ply: number;
  move: string;
  by: number;
  gain: number;
}

export interface Transfer {
  /** Gives its seats to the one device that claims it within a day. */
  key: string;
}

/** Takes back a move of this turn, never a throw. With typed dice: whatever a person entered last. */
export interface Undo {
  seq: number;
}

/** What leads from a state to the next. Its other fields are those of `State` that may have changed. */
export interface Update {
  type: "update";
  seq: number;
  /** The history is that many moves of the old one, and then `moves`. */
  kept: number;
  moves: string[];
  /** The keys that differ. */
  view: Partial<GameView>;
  [field: string]: unknown;
}

export interface Verification {
  /** `pending`: the secret is not revealed yet. `unproven`: the record has nothing to check against. */
  verdict: "verified" | "failed" | "pending" | "typed" | "unproven";
  detail: string;
  fairness: Fairness | null;
  commitment_ok: boolean | null;
  throws: CheckedThrow[];
  faces: FaceCount[];
  faces_by_seat: FaceCount[][];
  /** How often fair dice stray at least this far from the expected counts. Null with too few dice. */
  p_value: number | null;
}

export interface You {
  seats: number[];
  /** Those that this device left or lost to an invitation, and can join again. */
  former_seats: number[];
  host: boolean;
  /** Another took over while this device was away. It can take the role back. */
  former_host: boolean;
  /** This device may still post a `Contribution`. */
  contribute: boolean;
}

/** All that the page can ask of its host. */
export interface Operations {
  site: { args: object; answer: Site };
  /** Play starts when no seat is open. */
  create: { args: NewTable; answer: Created };
  /** Takes a record's bytes. The token holds every person's seat, and a game that it has already gets no twin. An unfinished game goes on, with dice that can't be checked. */
  import: { args: { file: Blob } & ImportQuery; answer: Imported };
  /** The tables at which this token is the host or holds a seat: 1,000 from `start`, by their dates. */
  list: { args: ListQuery; answer: TableList };
  /** Spaces and dashes in the code don't matter. */
  findCode: { args: { code: string }; answer: TableRef };
  /** Anyone who knows the id may watch. */
  state: { args: { id: string }; answer: State };
  /** Take the table off this token's list. A bot stands in while others play; the last one erases it. */
  leave: { args: { id: string }; answer: unknown };
  /** For the host. */
  changeSettings: { args: { id: string } & SettingsChange; answer: State };
  /** The same group with the next player starting. Everyone who asks gets the same table. */
  rematch: { args: { id: string }; answer: TableRef };
  /** Answers once the move is on disk. 401 or 403: not your seat. 409: `seq` is stale. 422: illegal. */
  move: { args: { id: string } & Move; answer: State };
  /** Possible when the state says `can_undo`. */
  undo: { args: { id: string } & Undo; answer: State };
  /** Show a picture to everyone at the table. More than four a second from one seat are dropped. */
  react: { args: { id: string } & NewReaction; answer: unknown };
  /** For clients that animate moves. Those that never send it are timed from the start of their turn. */
  shown: { args: { id: string } & Shown; answer: unknown };
  /** `fairness.contributions` shows whether it came in time. */
  contribute: { args: { id: string } & Contribution; answer: State };
  /** Take an open seat, or take one back; 409 when there is none. A name gives no claim to a seat. */
  join: { args: { id: string } & Join; answer: Joined };
  /** For the seat's holder or the host. Any player can seat a stand-in for somebody who is away. */
  changeSeat: { args: { id: string; seat: number } & SeatChange; answer: State };
  /** For any player while the host is away, and for the former host at any time. */
  takeOver: { args: { id: string }; answer: State };
  /** A private key that moves this token's seats, or just one. It stays the same until it is used. */
  transfer: { args: { id: string } & LinkRequest; answer: Transfer };
  /** Which seats and how many other tables a key gives. It stays unused. */
  link: { args: { id: string } & Transfer; answer: LinkOffer };
  /** The seats move here and in the rematches before and after. The same token may ask again. */
  claim: { args: { id: string } & Transfer; answer: Claimed };
  /** As `ratz.load` reads it. The dice's secret is left out until the game is over. */
  record: { args: { id: string }; answer: string };
  /** The whole game by default. */
  replay: { args: { id: string } & ReplayQuery; answer: Replay };
  /** The face counts at any time, and every throw recomputed once the game is over. */
  verify: { args: { id: string }; answer: Verification };
  /** As `/api/positions/judge` takes it. During play, only if the table allows hints. */
  position: { args: { id: string }; answer: PositionDraft };
  /** During play: for the player to move, if the table allows hints. Afterwards: for anyone, at any move. */
  hint: { args: { id: string } & PlyQuery; answer: Hint };
  /** If the table shows the bar of win chances, or the game is over. */
  chances: { args: { id: string } & PlyQuery; answer: Chances };
  /** What `ratz review --json` prints. During play, only if the table allows hints. */
  review: { args: { id: string } & ReviewQuery; answer: Review | Progress };
  /** Whether a move would make a blunder final. It is for those who may have a hint, and moves nothing. */
  tutor: { args: { id: string } & Move; answer: Caution };
  /** Make a past decision again, and have it graded. Allowed whenever the review is. */
  attempt: { args: { id: string } & Attempt; answer: Outcome };
  /** The best plans, played out. Ask again until it is `finished`; the work pauses when nobody does. The present position is for those who may have a hint, and earlier ones go with the review. */
  rollout: { args: { id: string } & RolloutRequest; answer: Rollout };
  /** A new table at a move of this one, against bots. Its dice are its own, and can't be checked. */
  playOn: { args: { id: string } & PlayOn; answer: Created };
  /** Until nothing is waited for, the bots don't move and the coach's answers are held back. */
  readiness: { args: { id: string }; answer: Readiness };
  /** Readiness before there is a table. Asking starts the first lesson on a new board. */
  prepare: { args: Preparation; answer: Readiness };
  /** A position in the making is often impossible, so that is a 200. */
  checkPosition: { args: PositionDraft; answer: PositionCheck };
  /** The coach's view of a position. */
  judgePosition: { args: PositionDraft; answer: Hint };
  /** Make one decision in a position, and have it graded. */
  attemptPosition: { args: PositionAttempt; answer: Outcome };
  /** The best plans in a position, played out. Ask again until it is `finished`. */
  rolloutPosition: { args: PositionRollout; answer: Rollout };
  /** The board of a table that names none. */
  defaultBoard: { args: object; answer: BoardFile };
  builtInBoard: { args: { name: string }; answer: BoardFile };
  /** Read the bytes of a board file, in any usual encoding. */
  readBoard: { args: { file: Blob }; answer: BoardFile };
  /** A board in the making is often faulty, so that is a 200. */
  checkBoard: { args: BoardDraft; answer: BoardCheck };
  /** The view at the start of a game on this board. */
  previewBoard: { args: BoardTrial; answer: GameView };
  /** A quick balance report, as JSON Lines: `{progress}` until `{report, html}` or `{problem}`. Hanging up stops the work. The server makes one report at a time, and answers 429 meanwhile. */
  balance: { args: BoardTrial; answer: BalanceReport };
}

export const ROUTES: Record<keyof Operations, string> = {
  "site": "GET site",
  "create": "POST tables",
  "import": "POST tables/import",
  "list": "GET tables",
  "findCode": "GET codes/{code}",
  "state": "GET tables/{id}",
  "leave": "DELETE tables/{id}",
  "changeSettings": "PATCH tables/{id}/settings",
  "rematch": "POST tables/{id}/rematch",
  "move": "POST tables/{id}/moves",
  "undo": "POST tables/{id}/undo",
  "react": "POST tables/{id}/reactions",
  "shown": "POST tables/{id}/shown",
  "contribute": "POST tables/{id}/entropy",
  "join": "POST tables/{id}/join",
  "changeSeat": "PATCH tables/{id}/seats/{seat}",
  "takeOver": "POST tables/{id}/host",
  "transfer": "POST tables/{id}/transfer",
  "link": "POST tables/{id}/link",
  "claim": "POST tables/{id}/claim",
  "record": "GET tables/{id}/record",
  "replay": "GET tables/{id}/replay",
  "verify": "GET tables/{id}/verify",
  "position": "GET tables/{id}/position",
  "hint": "GET tables/{id}/hint",
  "chances": "GET tables/{id}/chances",
  "review": "GET tables/{id}/review",
  "tutor": "POST tables/{id}/tutor",
  "attempt": "POST tables/{id}/attempt",
  "rollout": "POST tables/{id}/rollout",
  "playOn": "POST tables/{id}/play-on",
  "readiness": "GET tables/{id}/readiness",
  "prepare": "POST prepare",
  "checkPosition": "POST positions/check",
  "judgePosition": "POST positions/judge",
  "attemptPosition": "POST positions/attempt",
  "rolloutPosition": "POST positions/rollout",
  "defaultBoard": "GET boards/default",
  "builtInBoard": "GET boards/built-in/{name}",
  "readBoard": "POST boards/read",
  "checkBoard": "POST boards/check",
  "previewBoard": "POST boards/preview",
  "balance": "POST boards/balance"
};

/** These answer with the token that they were sent, or else with a new one. */
export const SEATING: (keyof Operations)[] = ["create", "import", "join", "claim", "playOn"];
