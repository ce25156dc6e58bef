/** Fetching the site's files over a connection that may drop, go silent or answer with something else. */

/** The site's folder, for the page and the service worker. */
export const SITE = new URL(".", location.href).href;
/** The service worker lets a request with this header pass. */
export const PAST_THE_COPY = "Ratz-Download";

export interface SiteFile {
  /** Its path in the site's folder. */
  name: string;
  bytes: number;
  sha256: string;
}

export interface Contents {
  data: Uint8Array<ArrayBuffer>;
  headers: Headers;
}

const SILENCE_MS = 10_000;

/** A `fetch` that fails when nothing has come for a while. Browsers wait for minutes, or for ever. */
export async function fetchOrGiveUp(url: string, options: RequestInit): Promise<Response> {
  const giveUp = new AbortController();
  let timer: number | undefined;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => giveUp.abort(), SILENCE_MS);
  };
  heard();
  const response = await fetch(url, { ...options, signal: giveUp.signal });
  if (!response.ok || !response.body) throw new Error(`${url} has status ${response.status}`);
  heard();
  const listening = new TransformStream({
    transform(part, onwards) {
      heard();
      onwards.enqueue(part);
    },
    flush: () => clearTimeout(timer),
  });
  return new Response(response.body.pipeThrough(listening), response);
}

/** What came of each file before its download failed, by its hash. */
const beginnings = new Map<string, Uint8Array>();

/** One attempt, which goes on where the last one broke off. `onBytes` hears how much is here. */
export async function download(file: SiteFile, onBytes?: (count: number) => void): Promise<Contents> {
  const beginning = beginnings.get(file.sha256);
  beginnings.set(file.sha256, beginning ?? new Uint8Array());
  const response = await fetchOrGiveUp(SITE + file.name, {
    headers: { [PAST_THE_COPY]: "1", ...(beginning?.length ? { Range: `bytes=${beginning.length}-` } : {}) },
    // The browser's cache may hold the wrong answer that made the last attempt fail.
    cache: beginning ? "reload" : "default",
  });
  const data = new Uint8Array(file.bytes);
  let at = 0;
  if (beginning && response.status === 206) {
    data.set(beginning);
    at = beginning.length;
  }
  const reader = (response.body as ReadableStream<Uint8Array>).getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (at + part.value.length <= file.bytes) data.set(part.value, at);
    at += part.value.length;
    beginnings.set(file.sha256, data.subarray(0, at < file.bytes ? at : 0));
    onBytes?.(Math.min(at, file.bytes));
  }
  beginnings.set(file.sha256, new Uint8Array());
  if (at !== file.bytes || !(await hasHash(data, file.sha256)))
    throw new Error(`${file.name} is another file`);
  beginnings.delete(file.sha256);
  return { data, headers: response.headers };
}

async function hasHash(data: Contents["data"], sha256: string): Promise<boolean> {
  if (!crypto.subtle) return true; // Plain HTTP has none, and gets no offline copy.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
  return btoa(String.fromCharCode(...digest)) === sha256;
}
