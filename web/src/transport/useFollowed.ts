import { useEffect, useRef, useState } from "preact/hooks";
import { watchList } from ".";

/** Bots can change a list many times a second. */
const PAUSE_MS = 1000;

/** Runs `work` now or, if it is running or has only just run, once more after that. */
export function paced(work: () => Promise<void>): () => void {
  let [isBusy, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    while (isWanted) {
      isWanted = false;
      await work();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    isBusy = false;
  };
}

/**
 * Runs `load` now and after each change to this device's tables, unless it is null. What it gave last stays
 * while it runs again, and if it fails.
 */
export function useFollowed<T>(load: (() => Promise<T>) | null, inputs: readonly unknown[] = []) {
  const [result, setResult] = useState<{ data?: T; error?: unknown }>({});
  const latest = useRef(async () => {});
  useEffect(() => {
    if (!load) return;
    let [isOpen, started, shown] = [true, 0, 0];
    async function run(): Promise<void> {
      if (!isOpen) return;
      const number = ++started;
      const outcome = await load?.().then(
        (data) => ({ data, error: undefined }),
        (error) => ({ error }),
      );
      if (!isOpen || number < shown) return;
      shown = number;
      setResult((before) => ({ ...before, ...outcome }));
    }
    latest.current = run;
    const refresh = paced(run);
    const stop = watchList(refresh);
    refresh();
    return () => {
      isOpen = false;
      stop();
      setResult({});
    };
  }, inputs);
  return { ...result, reload: () => latest.current() };
}
