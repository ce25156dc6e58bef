import { useEffect, useState } from "preact/hooks";
import { allTables } from "../../transport/allTables";
import { hasStatus } from "../../transport/errors";
import { loadReview } from "../review/loadReview";
import { entryOf, reconcile, remember } from "./history";
import { keptGames } from "./puzzles";

/** Reviews the finished games that are not counted as they stand, the latest first, while the page is open. */
export function useCatchUp() {
  const [work, setWork] = useState<{ done: number; count: number } | null>(null);
  const [error, setError] = useState<unknown>(null);
  const [round, setRound] = useState(0);

  async function catchUp(signal: AbortSignal): Promise<void> {
    const tables = await allTables();
    keptGames.value = new Set(tables.map(({ id }) => id));
    const fresh = reconcile(tables);
    const count = fresh.length;
    for (const [index, table] of fresh.entries()) {
      setWork({ done: index, count });
      try {
        const onProgress = (share: number) => setWork({ done: index + share, count });
        remember(entryOf(table, await loadReview(table.id, onProgress, signal)));
      } catch (cause) {
        if (signal.aborted || hasStatus(cause, 0)) throw cause;
        // One game that can't be reviewed mustn't keep the older ones out.
        if (!hasStatus(cause, 404)) setError(cause);
      }
    }
    setWork({ done: count, count });
  }

  useEffect(() => {
    const leaving = new AbortController();
    setError(null);
    catchUp(leaving.signal).catch((cause) => leaving.signal.aborted || setError(cause));
    return () => leaving.abort();
  }, [round]);
  return { work, error, retry: () => setRound(round + 1) };
}
