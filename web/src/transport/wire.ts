// Generated from src/ratz/tables/wire.py. Don't edit it by hand.

/**
 * Everything that crosses the network. `scripts/wire_types.py` turns it into the page's TypeScript types.
 *
 * A device has one token, sent as `Authorization: Bearer TOKEN`. A route that answers with a token
 * returns the one that it was sent, or a new one if it was sent none. Any refusal is a `Problem`.
 *
 *     GET    api/site                                         Site
 *     POST   api/qr                           QrRequest       QrCode
 *     POST   api/positions/check              PositionDraft   PositionCheck
 *     POST   api/positions/judge              PositionDraft   Hint
 *     GET    api/codes/{code}                                 TableRef
 *     GET    api/tables                                       TableList (this device's, latest played first)
 *     POST   api/tables                       NewTable        201 Created
 *     POST   api/tables/import?request_id     a record file   201 Created
 *     GET    api/tables/{id}                                  State
 *     DELETE api/tables/{id}                                  204 (leave; the last to leave erases it)
 *     POST   api/tables/{id}/join             Join            Joined; 409 table_full
 *     POST   api/tables/{id}/entropy          Contribution    State
 *     POST   api/tables/{id}/moves            Move            State; 409 stale
 *     POST   api/tables/{id}/undo             Undo            State; 409 stale
 *     PATCH  api/tables/{id}/seats/{seat}     SeatChange      State
 *     PATCH  api/tables/{id}/settings         SettingsChange  State (host)
 *     POST   api/tables/{id}/transfer         LinkRequest     Transfer
 *     POST   api/tables/{id}/link             Transfer        LinkOffer (the link stays unused)
 *     POST   api/tables/{id}/claim            Transfer        Claimed
 *     POST   api/tables/{id}/host                             State (take over from a host who is away)
 *     POST   api/tables/{id}/shown            Shown           204
 *     POST   api/tables/{id}/reactions        NewReaction     204
 *     POST   api/tables/{id}/rematch                          TableRef (the same for all who ask)
 *     GET    api/tables/{id}/record                           the record, as text
 *     GET    api/tables/{id}/replay?start&stop                Replay (the whole game by default)
 *     GET    api/tables/{id}/hint?ply                         Hint (`ply` only once the game is over)
 *     GET    api/tables/{id}/chances?ply                      Chances
 *     GET    api/tables/{id}/review?progress                  the coach's review; 202: ask again
 *     POST   api/tables/{id}/tutor            Move            Caution (the move is not made)
 *     POST   api/tables/{id}/attempt          Attempt         Outcome (nothing is stored)
 *     POST   api/tables/{id}/play-on          PlayOn          201 Created
 *     GET    api/tables/{id}/position                         PositionDraft
 *     GET    api/tables/{id}/verify                           Verification
 *     WS     api/tables/{id}/live                             LiveMessage
 *     WS     api/list-changes                                 {"type": "list"}: ask for the TableList again
 *
 * A plain WebSocket gets a `State` on connecting and for each new `seq`, and nothing else. One that offers
 * the subprotocols `["ratz", "token.TOKEN"]` (or only "ratz", to watch) also gets `Presence` and `Reaction`.
 * The text `ping` is answered with `Pong`. Close codes: 4404 no such table, 4429 a limit; else reconnect.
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

/** Why a request was refused. */
export interface Problem {
  /** In English. */
  detail: string;
  code: ErrorCode;
  /** `limit` for bad_name, too_large and too_long; `line` for bad_record; `reason` for bad_board. */
  params: Record<string, unknown>;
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

export interface QrRequest {
  text: string;
}

/** Fill `path` in dark on a light square with the view box `0 0 size size`. The margin is included. */
export interface QrCode {
  size: number;
  path: string;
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
  /** For Ratzzia: `winter`, `pantry` (if left out) or the text of a board file. */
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

export interface Readiness {
  /** The server's first start, or the bots' first lesson on this board. */
  waiting_for: "compiler" | "lesson" | null;
  progress: number;
}

export interface TableRef {
  id: string;
}

export interface Created {
  id: string;
  /** The host's. It holds every `human` seat. */
  token: string;
  /** The hash of the dice's secret. Keep it, then post a `Contribution`. */
  commitment: string | null;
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

/** A device's own randomness. It counts once for each device, and only before the first throw. */
export interface Contribution {
  /** Up to 32 random bytes in hex, drawn after the device has seen the commitment. */
  entropy: string;
}

export interface Move {
  move: string;
  /** The `seq` of the state that the move answers. */
  seq: number;
}

/** Takes back a move of this turn, never a throw. With typed dice: whatever a person entered last. */
export interface Undo {
  seq: number;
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

/** What is left out stays as it is. */
export interface SettingsChange {
  hints?: boolean | null;
  win_bar?: boolean | null;
  /** Null turns the timer off. */
  turn_seconds?: number | null;
}

export interface LinkRequest {
  /** Hand this seat on, or invite its person back. If left out, all that this device holds moves. */
  seat?: number | null;
  /** Without `seat`: the device's other tables move too, and not only the rematches before and after. */
  all_tables?: boolean;
}

/** From its first report on, a device's turn timer runs only while it has shown the latest state. */
export interface Shown {
  seq: number;
}

export interface Transfer {
  /** Gives its seats to the one device that claims it within a day. */
  key: string;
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

export interface Claimed {
  token: string;
  seats: number[];
  /** False on the device that made the link, which leaves it unused. */
  moved: boolean;
}

export interface NewReaction {
  reaction: ReactionName;
  /** One of the token's seats; its first if left out. */
  seat?: number | null;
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

export interface Settings {
  dice: "fair" | "typed";
  hints: boolean;
  win_bar: boolean;
  turn_seconds: number | null;
  tutorial: boolean;
}

export interface Fairness {
  commitment: string;
  contributions: string[];
  /** Revealed when the game is over. */
  secret: string | null;
}

/** Draw `count` times from `options`, then post `word` and the results, as in "dice 1 3". */
export interface Chance {
  word: "dice" | "stalk";
  count: number;
  options: number[];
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

/** Somebody came or went, or the timer started or paused. `seq` stays as it is. */
export interface Presence {
  type: "presence";
  connected: boolean[];
  host_connected: boolean;
  spectators: number;
  seconds_left: number | null;
  clock_paused: boolean;
}

export interface Reaction {
  type: "reaction";
  seat: number;
  reaction: ReactionName;
}

export interface Pong {
  type: "pong";
  seq: number;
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

export interface TableList {
  tables: TableSummary[];
  /** Older ones follow. Ask for them with `start`. */
  more: boolean;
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

export interface RankedMove {
  move: string;
  win_chance: number;
  reason: string;
  reason_code: string;
  reason_params: Record<string, unknown>;
  /** The moves from this one up to the next throw or the end of the turn. */
  plan: string[];
}

export interface Chances {
  /** The number of moves made in the position that was judged. */
  ply: number;
  win_chances: number[];
  exact: boolean;
  note: null;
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

/** The decision `history[ply:end]` beside the best one. Both plans start after `ply` moves. */
export interface Grade {
  ply: number;
  end: number;
  seat: number;
  kind: string;
  cost: number;
  verdict: "best" | "good" | "mistake" | "blunder";
  finished: boolean;
  played: RankedMove;
  better: RankedMove;
}

export interface Caution {
  /** Set if the move would make a blunder final. */
  grade: Grade | null;
  exact: boolean;
  note: null;
}

/** The game after `ply` moves, with other decisions from there. */
export interface Attempt {
  ply: number;
  moves?: string[];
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

export interface PositionDraft {
  game: GameName;
  /** The game's first position if left out. */
  position?: string | null;
  /** Unless the position says how many play. */
  players?: number;
  /** As for a `NewTable`. A position finds a built-in board by itself. */
  board?: string | null;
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

/** A chance move, with all that a checker needs to recompute it. */
export interface Throw {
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

export interface FaceCount {
  face: number;
  count: number;
  expected: number;
}

export interface Verification {
  /** `pending`: the secret is not revealed yet. `unproven`: the record has nothing to check against. */
  verdict: "verified" | "failed" | "pending" | "typed" | "unproven";
  detail: string;
  fairness: Fairness | null;
  commitment_ok: boolean | null;
  throws: Throw[];
  faces: FaceCount[];
  faces_by_seat: FaceCount[][];
  /** How often fair dice stray at least this far from the expected counts. Null with too few dice. */
  p_value: number | null;
}
