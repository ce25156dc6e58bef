import type { LiveHandlers } from "./contract";
import { ApiError } from "./errors";
import { KeptSocket } from "./KeptSocket";
import { updated, withPresence } from "./updates";
import type { LiveMessage, Move, Refused, State, Update } from "./wire";

/** With the time that an answer may take, this finds a dead socket in under five seconds. */
const QUIET_MS = 2500;
const RETRY_MS = [100, 500, 1000, 2000, 3000];

type Message = LiveMessage | Update | Refused;

/** A table's socket. It sends moves, and makes whole states of the server's updates. */
export class TableSocket {
  private readonly socket: KeptSocket<Message>;
  /** The latest state that this connection has told of. Only that may be updated. */
  private state: State | null = null;
  private moving: { seq: number; resolve(state: State): void; reject(error: ApiError): void } | null = null;

  constructor(
    url: URL,
    private readonly handlers: LiveHandlers,
  ) {
    this.socket = new KeptSocket<Message>(url, {
      quietMs: QUIET_MS,
      retryMs: RETRY_MS,
      onMessage: (message) => this.receive(message),
      onLost: (code) => {
        this.forget();
        handlers.onLost(code);
      },
    });
  }

  get isConnected(): boolean {
    return this.state !== null;
  }

  close(): void {
    this.socket.close();
    this.forget();
  }

  /** Gives a state after `seq`. It takes one move at a time. */
  move({ move, seq }: Move): Promise<State> {
    return new Promise((resolve, reject) => {
      this.moving = { seq, resolve, reject };
      this.socket.ask(JSON.stringify({ move, seq }));
    });
  }

  private receive(message: Message): void {
    const { state: known, moving } = this;
    if (message.type === "refused") {
      const { seq, code, status, params, detail } = message;
      if (seq === moving?.seq)
        moving.reject(new ApiError(code, status, params as ApiError["params"], detail));
    } else if (message.type === "update") {
      if (known?.seq === message.seq - 1) this.receive(updated(known, message));
      // After a gap, a new connection begins with the whole state.
      else if (!known || message.seq > known.seq) this.socket.lose();
    } else {
      if (message.type === "state" && message.seq >= (known?.seq ?? 0)) this.state = message;
      if (message.type === "presence" && known) this.state = withPresence(known, message);
      this.handlers.onMessage(message, known === null);
      if (message.type === "state" && moving && message.seq > moving.seq) moving.resolve(message);
    }
  }

  private forget(): void {
    this.state = null;
    this.moving?.reject(new ApiError("unreachable"));
  }
}
