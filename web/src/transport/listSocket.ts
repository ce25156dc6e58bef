import { deviceToken } from "./device";
import { openSocket, WAKE_EVENTS } from "./socket";

/** Rare, since thousands of pages may lie open. A ping that has no answer by the next ends the connection. */
const PING_MS = 45_000;
const RETRY_MS = [1000, 2000, 5000, 15_000, 30_000];

/** Calls `onChange` whenever the server's list for this device may differ, until the result is called. */
export function watchListAt(url: URL, onChange: () => void): () => void {
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function discard(): void {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function lose(): void {
    discard();
    const delay = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] ?? 0;
    timer = setTimeout(connect, delay * (0.75 + Math.random() / 2));
    // Where sockets are blocked, this keeps the list fresh.
    if (failures > 1) onChange();
  }

  function ping(): void {
    socket?.send("ping");
    timer = setTimeout(lose, PING_MS);
  }

  /** The server's first message counts as a change, which makes up for all that was missed. */
  function connect(): void {
    discard();
    if (!deviceToken.peek()) return;
    socket = openSocket(url, "ratz");
    timer = setTimeout(lose, PING_MS);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      failures = 0;
      clearTimeout(timer);
      timer = setTimeout(ping, PING_MS);
      if (JSON.parse(data).type === "list") onChange();
    };
  }

  // After sleep a socket can be dead without ever closing.
  const wake = () => document.hidden || connect();
  for (const name of WAKE_EVENTS) addEventListener(name, wake);
  const unsubscribe = deviceToken.subscribe(connect);
  return () => {
    unsubscribe();
    for (const name of WAKE_EVENTS) removeEventListener(name, wake);
    discard();
  };
}
