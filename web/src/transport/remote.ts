import { askToKeepStorage } from "../app/storage";
import type { LiveHandlers, Transport } from "./contract";
import { deviceToken, ownToken } from "./device";
import { ApiError } from "./errors";
import { watchListAt } from "./listSocket";
import { TableSocket } from "./TableSocket";
import { type Operations, ROUTES, SEATING } from "./wire";

/** Relative to the page, which may sit on a sub-path. */
const apiUrl = (path: string) => new URL(`api/${path}`, document.baseURI);

/** Arguments that the path doesn't name are the query of a GET or beside a file, or else the body. */
function send(name: keyof Operations, args: object, signal: AbortSignal, other?: string): Promise<Response> {
  const [method, route = ""] = ROUTES[name].split(" ");
  const rest = new Map(Object.entries(args).filter(([, value]) => value !== undefined));
  const url = apiUrl(
    route.replace(/{(\w+)}/g, (_, key) => {
      const value = rest.get(key);
      rest.delete(key);
      return encodeURIComponent(value);
    }),
  );
  const headers = new Headers();
  const token = other ?? (SEATING.includes(name) ? ownToken() : deviceToken.peek());
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let body = rest.get("file");
  rest.delete("file");
  if (method === "GET" || body) url.search = String(new URLSearchParams([...rest]));
  else if (rest.size > 0) {
    headers.set("Content-Type", "application/json");
    body = JSON.stringify(Object.fromEntries(rest));
  }
  // Games are deleted as their page is closed.
  return fetch(url, { method, headers, body, cache: "no-store", signal, keepalive: name === "leave" });
}

function refusal(status: number, answer: Partial<Pick<ApiError, "code" | "params" | "detail">>): ApiError {
  if (answer.code) return new ApiError(answer.code, status, answer.params, answer.detail);
  // Without a code it comes from a proxy in front of the server.
  return new ApiError(status >= 502 ? "unreachable" : "unknown", status);
}

/** Long work sends a line of JSON for each step, and its answer last. */
async function lastLine(body: ReadableStream<Uint8Array>, onProgress: (share: number) => void) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.problem) throw refusal(200, line.problem);
      if (line.progress === undefined) return line;
      onProgress(line.progress);
    }
  }
  throw new ApiError("unreachable");
}

/** The sockets of the tables that are being followed. */
const sockets = new Map<string, TableSocket>();

function follow(id: string, handlers: LiveHandlers) {
  const socket = new TableSocket(apiUrl(`tables/${encodeURIComponent(id)}/live`), handlers);
  sockets.set(id, socket);
  return {
    close() {
      socket.close();
      if (sockets.get(id) === socket) sockets.delete(id);
    },
  };
}

/** A Ratz server, over HTTP and a WebSocket. */
export const transport: Transport = {
  async call(name, args, { timeoutMs = 60_000, signal, onProgress, token } = {}) {
    if (name === "move") {
      const move = args as Operations["move"]["args"];
      const socket = sockets.get(move.id);
      if (socket?.isConnected) return socket.move(move);
    }
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), timeoutMs);
    try {
      const response = await send(name, args, signal ?? abort.signal, token);
      if (onProgress && response.ok && response.body) return await lastLine(response.body, onProgress);
      const text = await response.text();
      const answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
      if (!response.ok) throw refusal(response.status, answer);
      if (typeof answer.token === "string" && !token) {
        deviceToken.set(answer.token);
        askToKeepStorage();
      }
      return answer;
    } catch (error) {
      throw error instanceof ApiError ? error : new ApiError("unreachable");
    } finally {
      clearTimeout(timer);
    }
  },
  follow,
  watchList: (onChange) => watchListAt(apiUrl("list-changes"), onChange),
};
