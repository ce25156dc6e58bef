import { batch, signal } from "@preact/signals";
import { site } from "../../app/site";
import { call, callTwice, follow } from "../../transport";
import { deviceToken, entropyFor } from "../../transport/device";
import { ApiError, hasStatus } from "../../transport/errors";
import { withPresence } from "../../transport/updates";
import type {
  Join,
  LiveMessage,
  Presence,
  Reaction,
  SeatChange,
  SettingsChange,
  State,
} from "../../transport/wire";
import { contribute, FIRST_START_MS, freshTables } from "./create";
import { TurnClock } from "./TurnClock";

/** `polling`: the server answers but the socket is down. `crowded`: it refuses more connections. */
export type Link = "live" | "polling" | "lost" | "crowded";

const CLOSED_AT_LIMIT = 4429;
/** The host has the same figure: from then on a connected player may be treated as away. */
const STALLED_MS = 120_000;
const QUICKLY = { timeoutMs: 6000 };

/** One table as the server has it. `state` only ever holds a position that the server has confirmed. */
export class TableSession {
  readonly state = signal<State | null>(null);
  /** Why the table can't be shown. */
  readonly failure = signal<unknown>(null);
  readonly link = signal<Link>("live");
  readonly sending = signal(false);
  readonly reaction = signal<Reaction | null>(null);
  readonly clock = new TurnClock();
  /** Nothing has happened for a long time. */
  readonly stalled = signal(false);
  /** How this device lost its last seat while the page looked on. */
  readonly unseated = signal<"moved" | "opened" | null>(null);
  private stalling: ReturnType<typeof setTimeout> | undefined;
  private socket: { close(): void } | null = null;
  private socketIsUp = false;
  private contributed = false;

  constructor(readonly id: string) {}

  /** Follows the table until the returned function is called. */
  connect(): () => void {
    // A socket speaks for one token, and a visitor gets theirs only on joining.
    const unsubscribe = deviceToken.subscribe(() => {
      this.socket?.close();
      this.socket = follow(this.id, {
        onMessage: (message, first) => this.receive(message, first),
        onLost: (code) => void this.recover(code),
      });
    });
    return () => {
      unsubscribe();
      clearTimeout(this.stalling);
      this.socket?.close();
    };
  }

  move(move: string): Promise<void> {
    return this.act((at) => callTwice("move", { ...at, move }, QUICKLY));
  }

  undo(): Promise<void> {
    return this.act((at) => callTwice("undo", at, QUICKLY));
  }

  async changeSeat(seat: number, change: SeatChange): Promise<void> {
    this.accept(await callTwice("changeSeat", { id: this.id, seat, ...change }));
  }

  async join(wish: Join): Promise<void> {
    const { fairness, status } = this.state.peek() ?? {};
    const entropy = fairness && status === "lobby" ? entropyFor(this.id, fairness.commitment) : null;
    try {
      await callTwice("join", { id: this.id, ...wish, entropy });
    } catch (error) {
      // Somebody was quicker. The fresh state turns the page into an offer to watch.
      if (!(error instanceof ApiError && error.code === "table_full")) throw error;
    }
    await this.refresh();
  }

  async takeOver(): Promise<void> {
    this.accept(await callTwice("takeOver", { id: this.id }));
  }

  async changeSettings(change: SettingsChange): Promise<void> {
    this.accept(await callTwice("changeSettings", { id: this.id, ...change }));
  }

  /** Asks for the state. Unless another arrived in the meantime it is taken even if older: a restored backup. */
  async refresh(): Promise<void> {
    const known = this.state.peek()?.seq;
    const token = deviceToken.peek();
    const compiling = known === undefined && site.peek()?.ready === false;
    const state = await call("state", { id: this.id }, { timeoutMs: compiling ? FIRST_START_MS : 10_000 });
    if (token === deviceToken.peek()) this.accept(state, known === this.state.peek()?.seq);
  }

  /** Naming the `seq` makes a second tap or a second attempt harmless: the server calls it stale. */
  private async act(post: (at: { id: string; seq: number }) => Promise<State>): Promise<void> {
    if (this.sending.peek()) return;
    const at = { id: this.id, seq: this.state.peek()?.seq ?? -1 };
    this.sending.value = true;
    try {
      this.accept(await post(at));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale")) throw error;
      await this.refresh();
    } finally {
      this.sending.value = false;
    }
  }

  private receive(message: LiveMessage, first: boolean): void {
    this.socketIsUp = true;
    this.link.value = "live";
    if (first) this.clock.reconnected();
    const seq = this.state.peek()?.seq ?? -1;
    if (message.type === "reaction") this.reaction.value = message;
    else if (message.type === "presence") this.notePresence(message);
    else if (message.type === "state" && !(first && message.seq < seq)) {
      this.accept(message, message.seq === seq);
    } else if (message.seq !== seq) {
      // The socket reports its own failure, so this one needs no message.
      this.refresh().catch(() => {});
    }
  }

  private accept(state: State, evenIfNotNewer = false): void {
    if (!evenIfNotNewer && state.seq <= (this.state.peek()?.seq ?? -1)) return;
    if (state.status === "lobby") freshTables.add(this.id);
    batch(() => {
      this.noteChange(this.state.peek(), state);
      this.failure.value = null;
      this.state.value = state;
      this.clock.read(state);
    });
    this.clock.report(state);
    if (state.you.contribute && state.fairness && !this.contributed) {
      this.contributed = true;
      void contribute(this.id, state.fairness.commitment).then((next) => next && this.accept(next));
    }
  }

  private noteChange(before: State | null, state: State): void {
    const lost = state.seats[before?.you.seats[0] ?? -1];
    if (state.you.seats.length > 0) this.unseated.value = null;
    else if (lost && !lost.left) this.unseated.value = lost.kind === "human" ? "moved" : "opened";
    if (before?.seq === state.seq && !state.stalled) return;
    this.stalled.value = state.stalled;
    clearTimeout(this.stalling);
    this.stalling = setTimeout(() => {
      this.stalled.value = true;
    }, STALLED_MS);
  }

  private notePresence(presence: Presence): void {
    const state = this.state.peek();
    if (!state) return;
    this.state.value = withPresence(state, presence);
    this.clock.read(presence);
  }

  /** Plain requests tell why the socket failed, and keep the table playable where sockets are blocked. */
  private async recover(closeCode?: number): Promise<void> {
    this.socketIsUp = false;
    if (this.link.peek() === "live") this.link.value = "polling";
    try {
      await this.refresh();
      if (!this.socketIsUp) this.link.value = closeCode === CLOSED_AT_LIMIT ? "crowded" : "polling";
    } catch (error) {
      if (this.socketIsUp) return;
      const gone = hasStatus(error, 404);
      if (gone) this.socket?.close();
      if (gone || !this.state.peek()) this.failure.value = error;
      this.link.value = hasStatus(error, 429) ? "crowded" : "lost";
    }
  }
}
