/** The page that `ratz serve` sends. */
import { loadSite } from "../app/site";
import type { Host } from "./contract";

/** Keeps what the home page needs, for public/worker.js. Browsers offer this in secure contexts only. */
async function keepOfflineCopy(): Promise<void> {
  const registration = await navigator.serviceWorker?.register("worker.js");
  if (!registration) return;
  await document.fonts.ready;
  const { scope } = registration;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const wanted = new Set([scope, ...loaded.filter((url) => url.startsWith(`${scope}assets/`))]);
  const cache = await caches.open(`ratz ${scope}`);
  await cache.addAll([...wanted]);
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

export const host: Host = {
  hasServer: true,
  hasAllParts: () =>
    loadSite().then(
      () => true,
      () => false,
    ),
  reload: async () => location.reload(),
  start() {
    // Ratz works without the copy.
    keepOfflineCopy().catch(() => {});
  },
};
