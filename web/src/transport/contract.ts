import type { LiveMessage, Operations } from "./wire";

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
  onMessage: (message: LiveMessage, first: boolean) => void;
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
