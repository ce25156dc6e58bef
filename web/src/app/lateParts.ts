/** Pages and languages are fetched when they are first needed. By then they may be out of reach, or renamed. */
import { host } from "#host";
import { ApiError } from "../transport/errors";

const RETRY_MS = 2000;
/** A browser waits for minutes on a connection that has gone silent. */
const PATIENCE_MS = 20_000;
const JUST_RELOADED_MS = 30_000;

let waiting = false;

function justReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload" && performance.now() < JUST_RELOADED_MS;
}

async function reloadOnceWhole(): Promise<void> {
  if (waiting) return;
  waiting = true;
  do await new Promise((later) => setTimeout(later, RETRY_MS));
  while (!(await host.hasAllParts()));
  location.reload();
}

/** Browsers never ask again for a module that failed, so only a reload helps. Games lose nothing by it. */
export async function latePart<T>(loading: Promise<T>): Promise<T> {
  try {
    return await Promise.race([loading, new Promise<T>((_, fail) => setTimeout(fail, PATIENCE_MS))]);
  } catch {
    if (!(await host.hasAllParts())) {
      void reloadOnceWhole();
      throw new ApiError("unreachable");
    }
    // A file that is missing for good must not make the page reload for ever.
    if (justReloaded()) throw new ApiError("unknown");
    location.reload();
    return new Promise(() => {});
  }
}
