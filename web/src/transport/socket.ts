import type { LiveHandlers } from "./contract";
import { deviceToken } from "./device";
import { type Update, updated } from "./updates";
import type { LiveMessage, Move, State } from "./wire";

const PROTOCOL = "ratz.page.1";
/** A move that the socket hasn't answered by then goes over HTTP as well. */
const MOVE_MS = 1000;
const TICK_MS = 250;
/** The server sends a sign of life after two quiet seconds. */
const PING_AFTER_MS = 2500;
/** Together with the ping's delay, this finds a dead socket in under five seconds. */
const PATIENCE_MS = 2000;
const LONGEST_PATIENCE_MS = 20_000;
const RETRY_MS = [0, 500, 1000, 2000, 3000];
export const WAKE_EVENTS = ["online", "pageshow", "visibilitychange"];

/** A socket that speaks for this device. */
export function openSocket(url: URL, ...protocols: string[]): WebSocket {
  const token = deviceToken.peek();
  return new WebSocket(url.href.replace("http", "ws"), [...protocols, ...(token ? [`token.${token}`] : [])]);
}

/** A table's socket that keeps itself alive. After sleep a socket can be dead without ever closing. */
export class LiveSocket {
  private socket: WebSocket | null = null;
  /** The latest state that this connection has told of. Only that may be updated. */
  private state: State | null = null;
  private moving: { seq: number; settle: (state: State | null) => void } | null = null;
  private heardAt = 0;
  private askedAt: number | null = null;
  private retryAt = 0;
  private failures = 0;
  private patience = PATIENCE_MS;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);

  constructor(
    private readonly url: URL,
    private readonly handlers: LiveHandlers,
  ) {
    for (const name of WAKE_EVENTS) addEventListener(name, this.wake);
    this.open();
  }

  close(): void {
    clearInterval(this.ticker);
    for (const name of WAKE_EVENTS) removeEventListener(name, this.wake);
    this.discard();
  }

  /** Gives the state after `seq`, or null if the move must be sent another way. Sending it twice is harmless. */
  move({ move, seq }: Move): Promise<State | null> {
    const { socket } = this;
    if (socket?.protocol !== PROTOCOL || this.state?.seq !== seq || this.moving) return Promise.resolve(null);
    return new Promise((resolve) => {
      const settle = (state: State | null) => {
        clearTimeout(timer);
        this.moving = null;
        resolve(state);
      };
      const timer = setTimeout(settle, MOVE_MS, null);
      this.moving = { seq, settle };
      socket.send(JSON.stringify({ move, seq }));
    });
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    this.patience = PATIENCE_MS;
    this.retryAt = this.heardAt = 0;
    this.tick();
  };

  private tick(): void {
    const now = Date.now();
    if (!this.socket) {
      if (now >= this.retryAt) this.open();
    } else if (this.askedAt === null) {
      if (now - this.heardAt < PING_AFTER_MS || this.socket.readyState !== WebSocket.OPEN) return;
      this.askedAt = now;
      this.socket.send("ping");
    } else if (now - this.askedAt >= this.patience) {
      // A link that is only slow must get through in the end.
      this.patience = Math.min(2 * this.patience, LONGEST_PATIENCE_MS);
      this.lose();
    }
  }

  private open(): void {
    const socket = openSocket(this.url, PROTOCOL, "ratz");
    socket.onmessage = ({ data }) => {
      this.heard();
      this.receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.lose(code);
    this.socket = socket;
    this.askedAt = Date.now();
  }

  private receive(message: LiveMessage | Update | { type: "refused" }): void {
    const known = this.state;
    if (message.type === "refused") this.moving?.settle(null);
    else if (message.type === "update") {
      if (known?.seq === message.seq - 1) this.receive(updated(known, message));
      // After a gap, a new connection begins with the whole state.
      else if (!known || message.seq > known.seq) this.lose();
    } else {
      if (message.type === "state" && message.seq >= (known?.seq ?? 0)) this.state = message;
      this.handlers.onMessage(message, known === null);
      if (this.moving && this.state && this.state.seq > this.moving.seq) this.moving.settle(this.state);
    }
  }

  private heard(): void {
    this.heardAt = Date.now();
    if (this.askedAt === null || this.heardAt - this.askedAt < PATIENCE_MS / 2) this.patience = PATIENCE_MS;
    this.askedAt = null;
    this.failures = 0;
  }

  private lose(code?: number): void {
    this.discard();
    // The random part keeps a classroom from coming back in the same instant.
    const delay = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0;
    this.retryAt = Date.now() + delay * (0.75 + Math.random() / 2);
    this.handlers.onLost(code);
  }

  private discard(): void {
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = this.state = null;
    this.moving?.settle(null);
  }
}
