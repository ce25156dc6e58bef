import { signal } from "@preact/signals";
import { request } from "../api/http";
import { freshTables, tablePath } from "../api/tables";
import type { Replay, State } from "../api/wire";
import type { GameEvent, GameModule, GameView } from "./contract";
import { EventPlayer, type Step } from "./player";
import { shownSeats } from "./seats";

/** A bot seems to think for this long before each decision, so that its turn can be followed. */
const THINKING_MS = 550;
/** After a gap of at most this many moves, what was missed is still acted out. */
const MOVES_WORTH_SHOWING = 24;
/** With more steps than this waiting, nobody has been watching. */
const LONGEST_BACKLOG = 4000;

const viewOf = ({ view }: Pick<State, "view">) => view as unknown as GameView;

function fetchReplay({ id, history }: State, start: number): Promise<Replay | null> {
  const path = tablePath(id, `replay?start=${start}&stop=${history.length}`);
  return request<Replay>(path, { timeoutMs: 2000 }).catch(() => null);
}

function continues(later: State, earlier: State): boolean {
  return earlier.history.every((move, ply) => later.history[ply] === move);
}

/** Acts out a table's states in order. The server is often several moves ahead of what is on show. */
export class Stage {
  readonly player: EventPlayer;
  /** The last state that has been shown to its end. */
  readonly shown;
  private queued: State;
  private work = Promise.resolve();
  private closed = false;

  private constructor(game: GameModule, start: State) {
    this.player = new EventPlayer(game, viewOf(start));
    this.shown = signal(start);
    this.queued = start;
  }

  /** Starts on `state`, or before the first move of a game that a bot has only just opened. */
  static async open(game: GameModule, state: State): Promise<Stage> {
    const moves = state.history.length;
    const rewind = freshTables.delete(state.id) && moves > 0 && moves <= 4 * MOVES_WORTH_SHOWING;
    const replay = rewind ? await fetchReplay(state, 0) : null;
    if (!replay) return new Stage(game, state);
    const stage = new Stage(game, { ...state, seq: -1, history: [], view: replay.view });
    stage.work = Promise.resolve().then(() => stage.queue(state, replay.events));
    return stage;
  }

  follow(state: State): void {
    this.work = this.work.then(() => this.catchUp(state));
  }

  close(): void {
    this.closed = true;
    this.player.stop();
  }

  private async catchUp(state: State): Promise<void> {
    if (state.seq === this.queued.seq) return;
    const events = this.player.backlog < LONGEST_BACKLOG ? await this.eventsUpTo(state) : null;
    if (this.closed) return;
    if (!events) this.player.jump(viewOf(state));
    this.queue(state, events ?? []);
  }

  /** Null when the way there can't be shown: after an undo, or a long absence. */
  private async eventsUpTo(state: State): Promise<State["events"] | null> {
    const known = this.queued.history.length;
    const missed = state.history.length - known;
    if (!continues(state, this.queued)) return null;
    if (missed === 0) return [];
    if (state.seq === this.queued.seq + 1) return state.events;
    return missed > MOVES_WORTH_SHOWING ? null : ((await fetchReplay(state, known))?.events ?? null);
  }

  private queue(state: State, events: State["events"]): void {
    const seats = shownSeats(state);
    const steps: Step[] = [];
    let { view } = this.queued;
    let ply = -1;
    for (const event of events) {
      const isDecision = event.ply !== ply && !/^(dice|stalk) /.test(state.history[event.ply] ?? "");
      if (isDecision && seats[viewOf({ view }).active]?.bot) steps.push({ pause: THINKING_MS });
      steps.push({ event: event as GameEvent });
      view = { ...view, ...event.view };
      ply = event.ply;
    }
    const onShown = () => {
      this.shown.value = state;
    };
    this.queued = state;
    this.player.enqueue([...steps, { view: viewOf(state), onShown }]);
  }
}
