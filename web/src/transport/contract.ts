import type * as wire from "./wire";

type Operation<Args, Answer> = { args: Args; answer: Answer };
type AtTable<Args, Answer> = Operation<{ id: string } & Args, Answer>;
type BoardFile = { data: unknown; toml: string };
type BoardTrial = { board: string; players: number };

/** All that the page can ask of its host. */
export interface Operations {
  site: Operation<object, wire.Site>;
  findCode: Operation<{ code: string }, wire.TableRef>;
  list: Operation<{ start?: number }, wire.TableList>;
  create: Operation<wire.NewTable, wire.Created>;
  import: Operation<{ file: Blob; request_id?: string; on_view?: boolean }, wire.Imported>;
  state: AtTable<object, wire.State>;
  leave: AtTable<object, unknown>;
  join: AtTable<wire.Join, wire.Joined>;
  contribute: AtTable<wire.Contribution, wire.State>;
  move: AtTable<wire.Move, wire.State>;
  undo: AtTable<wire.Undo, wire.State>;
  changeSeat: AtTable<{ seat: number } & wire.SeatChange, wire.State>;
  changeSettings: AtTable<wire.SettingsChange, wire.State>;
  takeOver: AtTable<object, wire.State>;
  shown: AtTable<wire.Shown, unknown>;
  transfer: AtTable<wire.LinkRequest, wire.Transfer>;
  link: AtTable<wire.Transfer, wire.LinkOffer>;
  claim: AtTable<wire.Transfer, wire.Claimed>;
  react: AtTable<wire.NewReaction, unknown>;
  rematch: AtTable<object, wire.TableRef>;
  record: AtTable<object, string>;
  replay: AtTable<{ start: number; stop?: number }, wire.Replay>;
  position: AtTable<object, wire.PositionDraft>;
  hint: AtTable<{ ply?: number }, wire.Hint>;
  chances: AtTable<object, wire.Chances>;
  /** Gives `{ progress }` while the coach is at work: ask again. */
  review: AtTable<{ progress: true }, object>;
  /** Both start the bots' first lesson on a new board. */
  readiness: AtTable<object, wire.Readiness>;
  prepare: Operation<wire.Preparation, wire.Readiness>;
  tutor: AtTable<wire.Move, wire.Caution>;
  attempt: AtTable<wire.Attempt, wire.Outcome>;
  playOn: AtTable<wire.PlayOn, wire.Created>;
  verify: AtTable<object, wire.Verification>;
  checkPosition: Operation<wire.PositionDraft, wire.PositionCheck>;
  judgePosition: Operation<wire.PositionDraft, wire.Hint>;
  attemptPosition: Operation<wire.PositionAttempt, wire.Outcome>;
  builtInBoard: Operation<{ name: string }, BoardFile>;
  readBoard: Operation<{ file: Blob }, BoardFile>;
  checkBoard: Operation<
    object,
    {
      toml: string | null;
      problem: wire.Problem | null;
      warning: wire.Problem | null;
      refusals: wire.Problem[];
    }
  >;
  previewBoard: Operation<BoardTrial, wire.State["view"]>;
  balance: Operation<BoardTrial, { report: unknown; html: string }>;
}

export interface CallOptions {
  /** A minute, if left out. */
  timeoutMs?: number;
  /** Stops long work, which then has no time limit. */
  signal?: AbortSignal;
  /** For `balance`: the share that is done. */
  onProgress?: (share: number) => void;
  /** On a server, speaks for the holder of this token, and leaves this device's as it is. */
  token?: string;
}

export interface LiveHandlers {
  /** `first` marks the first message on a new connection. */
  onMessage: (message: wire.LiveMessage, first: boolean) => void;
  /** The connection failed; another attempt follows. `code` is its close code, if it had one. */
  onLost: (code?: number) => void;
}

/** The way to whatever holds the tables. It speaks for this device, whose token it sends and keeps. */
export interface Transport {
  /** Every failure is an ApiError. */
  call<Name extends keyof Operations>(
    name: Name,
    args: Operations[Name]["args"],
    options?: CallOptions,
  ): Promise<Operations[Name]["answer"]>;
  /** Reports a table's state, and then each change, until it is closed. */
  follow(id: string, handlers: LiveHandlers): { close(): void };
  /** Reports that this device's list of tables may have changed, until the result is called. */
  watchList(onChange: () => void): () => void;
}
