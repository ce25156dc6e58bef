import { deviceToken } from "./device";

const PROTOCOL = "ratz.2";
/** How long the server gets to answer. */
const PATIENCE_MS = 2000;
const LONGEST_PATIENCE_MS = 20_000;
const WAKE_EVENTS = ["online", "pageshow", "visibilitychange"];

export interface SocketOptions<Message> {
  /** After this much silence the server is pinged. */
  quietMs: number;
  /** The waits before connecting again. The last one repeats. */
  retryMs: number[];
  onMessage(message: Message): void;
  /** `failures` counts the connections that have failed in a row, this one included. */
  onLost(code: number | undefined, failures: number): void;
}

/** This device's WebSocket, replaced whenever it fails. After sleep one can be dead without ever closing. */
export class KeptSocket<Message> {
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private askedAt: number | null = null;
  private failures = 0;
  private patience = PATIENCE_MS;

  constructor(
    private readonly url: URL,
    private readonly options: SocketOptions<Message>,
  ) {
    for (const name of WAKE_EVENTS) addEventListener(name, this.wake);
    this.open();
  }

  close(): void {
    for (const name of WAKE_EVENTS) removeEventListener(name, this.wake);
    this.discard();
  }

  /** The connection is given up unless the server says something in time. */
  ask(text: string): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
    if (this.askedAt === null) this.awaitAnswer();
  }

  /** Gives this connection up, and makes another. */
  lose(code?: number): void {
    const { retryMs, onLost } = this.options;
    this.discard();
    // The random part keeps a classroom from coming back in the same instant.
    const delay = retryMs[Math.min(this.failures++, retryMs.length - 1)] ?? 0;
    this.after(delay * (0.75 + Math.random() / 2), () => this.open());
    onLost(code, this.failures);
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    this.patience = PATIENCE_MS;
    this.askedAt = null;
    if (this.socket) this.ask("ping");
    else this.open();
  };

  private open(): void {
    const token = deviceToken.peek();
    const protocols = token ? [PROTOCOL, `token.${token}`] : [PROTOCOL];
    this.socket = new WebSocket(this.url.href.replace("http", "ws"), protocols);
    this.socket.onmessage = ({ data }) => {
      this.heard();
      this.options.onMessage(JSON.parse(data));
    };
    this.socket.onclose = ({ code }) => this.lose(code);
    this.awaitAnswer();
  }

  private awaitAnswer(): void {
    this.askedAt = Date.now();
    this.after(this.patience, () => {
      // A link that is only slow must get through in the end.
      this.patience = Math.min(2 * this.patience, LONGEST_PATIENCE_MS);
      this.lose();
    });
  }

  private heard(): void {
    if (this.askedAt === null || Date.now() - this.askedAt < PATIENCE_MS / 2) this.patience = PATIENCE_MS;
    this.askedAt = null;
    this.failures = 0;
    this.after(this.options.quietMs, () => this.ask("ping"));
  }

  private after(ms: number, step: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, ms);
  }

  private discard(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
