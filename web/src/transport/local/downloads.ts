/** The page's downloads, for the engine and for the offline copy. No file is on its way twice. */
import { signal } from "@preact/signals";
import { store, stored } from "../../engine/copy";
import { type Contents, download, type SiteFile } from "../../engine/download";

export interface Progress {
  /** From 0 to 1. */
  share: number;
  /** `stalled`: an attempt has failed, and nothing comes now. `idle`: none of the files is being fetched. */
  flow: "running" | "stalled" | "idle";
}

interface Obtained {
  data: Contents["data"];
  /** It is in the offline copy. */
  kept: boolean;
}

const RETRY_MS = [1000, 2000, 5000, 10_000, 15_000];

/** By the hash of each file that has been asked for and is not here yet. */
const transfers = signal<Record<string, { bytes: number; stalled: boolean } | undefined>>({});
const underWay = new Map<string, Promise<Obtained>>();
const resting = new Set<() => void>();

/** From the offline copy, or else by one attempt to download it. */
export function obtain(file: SiteFile): Promise<Obtained> {
  const key = file.sha256 + file.name;
  const outcome = underWay.get(key) ?? readOrDownload(file).finally(() => underWay.delete(key));
  underWay.set(key, outcome);
  return outcome;
}

async function readOrDownload(file: SiteFile): Promise<Obtained> {
  const transfer = () => transfers.peek()[file.sha256];
  const note = (now?: { bytes: number; stalled: boolean }) => {
    transfers.value = { ...transfers.peek(), [file.sha256]: now };
  };
  const old = await stored(file)
    .then((response) => response?.arrayBuffer())
    .catch(() => {});
  if (old) {
    note();
    return { data: new Uint8Array(old), kept: true };
  }
  note(transfer() ?? { bytes: 0, stalled: false });
  const contents = await download(file, (bytes) => note({ bytes, stalled: false })).catch((error) => {
    note({ bytes: transfer()?.bytes ?? 0, stalled: true });
    throw error;
  });
  const kept = await store(file, contents).then(
    () => true,
    () => false,
  );
  note();
  return { data: contents.data, kept };
}

export const sizeOf = (files: SiteFile[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** Of `total` bytes, all but the `pending` files are here. */
export function progressOf(pending: SiteFile[], total: number): Progress {
  const begun = pending.flatMap((file) => transfers.value[file.sha256] ?? []);
  const left = sizeOf(pending) - begun.reduce((sum, { bytes }) => sum + bytes, 0);
  const flow = begun.some(({ stalled }) => !stalled) ? "running" : begun.length ? "stalled" : "idle";
  return { share: total && 1 - left / total, flow };
}

/** Waits, but not past the next `tryNow`. */
export function rest(ms: number): Promise<void> {
  return new Promise((done) => {
    const end = () => {
      resting.delete(end);
      done();
    };
    resting.add(end);
    setTimeout(end, ms);
  });
}

export const restAfter = (failures: number) => rest(RETRY_MS[Math.min(failures, RETRY_MS.length) - 1] ?? 0);

export function tryNow(): void {
  for (const end of [...resting]) end();
}

addEventListener("online", tryNow);
document.addEventListener("visibilitychange", tryNow);
