/** The two troubles that only a reload ends. */
import { cutOff, engine } from "../../transport/local";
import { isAnotherBuild, pageOnOffer, reloadIfPossible } from "./reloading";

/** Leaves out a call that comes while the last one is still at work. */
function oneAtATime(work: () => Promise<unknown>): () => void {
  let isWorking = false;
  return async () => {
    if (isWorking) return;
    isWorking = true;
    await work();
    isWorking = false;
  };
}

function wasReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "reload";
}

export function reloadWhenStuck(): void {
  const takeUpNewBuild = oneAtATime(async () => {
    const page = await pageOnOffer();
    if (page && isAnotherBuild(page)) location.reload();
  });
  engine.setbacks.subscribe((count) => count && takeUpNewBuild());

  const reconnect = oneAtATime(reloadIfPossible);
  cutOff.subscribe((news) => {
    // Where a reload has not helped, the next one waits for a tap.
    if (news && (news.hadWorked || !wasReloaded() || navigator.userActivation?.isActive)) reconnect();
  });
}
