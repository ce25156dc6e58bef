/** Waiting for the bots and the coach: for a server's first start, or for their first lesson on a board. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { call } from "../transport";
import type { Preparation, Readiness } from "../transport/wire";

/** A table, or a game that has none yet. */
export type Subject = { id: string } | Preparation;

const POLL_MS = 600;

const ready = new Set<string>();

const pause = (ms: number) => new Promise((over) => setTimeout(over, ms));

/** Asking starts the lesson, and keeps it ahead of those that nobody watches. */
export async function untilReady(subject: Subject, signal: AbortSignal, onWait?: (now: Readiness) => void) {
  const key = JSON.stringify(subject);
  while (!ready.has(key)) {
    signal.throwIfAborted();
    const now = await ("id" in subject ? call("readiness", subject) : call("prepare", subject));
    if (now.waiting_for) {
      if (!signal.aborted) onWait?.(now);
      await pause(POLL_MS);
    } else ready.add(key);
  }
}

/** Is aborted when the component goes, or `inputs` change. */
export function useLeaving(inputs: readonly unknown[] = []): AbortSignal {
  const leaving = useMemo(() => new AbortController(), inputs);
  useEffect(() => () => leaving.abort(), [leaving]);
  return leaving.signal;
}

/** What is being waited for, if anything. A failure is left for the request that needs the bots to report. */
export function useWaiting(subject: Subject | null, delayMs = 0): Readiness | null {
  const [waiting, setWaiting] = useState<Readiness | null>(null);
  const leaving = useLeaving([JSON.stringify(subject)]);
  useEffect(() => {
    const over = () => leaving.aborted || setWaiting(null);
    pause(delayMs)
      .then(() => subject && untilReady(subject, leaving, setWaiting))
      .then(over, over);
  }, [leaving]);
  return waiting;
}
