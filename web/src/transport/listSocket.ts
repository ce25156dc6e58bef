import { deviceToken } from "./device";
import { KeptSocket } from "./KeptSocket";

/** Both are long, since thousands of pages may lie open. */
const QUIET_MS = 45_000;
const RETRY_MS = [1000, 2000, 5000, 15_000, 30_000];

/** Calls `onChange` whenever the server's list for this device may differ, until the result is called. */
export function watchListAt(url: URL, onChange: () => void): () => void {
  let socket: KeptSocket<{ type: string }> | undefined;
  const unsubscribe = deviceToken.subscribe((token) => {
    socket?.close();
    if (!token) return;
    socket = new KeptSocket(url, {
      quietMs: QUIET_MS,
      retryMs: RETRY_MS,
      // The server says "list" on connecting too, which makes up for all that was missed.
      onMessage: ({ type }) => type === "list" && onChange(),
      // Where sockets are blocked, this keeps the list fresh.
      onLost: (_, failures) => failures > 1 && onChange(),
    });
  });
  return () => {
    unsubscribe();
    socket?.close();
  };
}
