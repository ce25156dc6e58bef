/** Keeps the offline copy whole, and brings in its updates. serviceWorker.ts serves it. */
import { computed, effect, signal } from "@preact/signals";
import { route } from "../../app/router";
import { inLanes, missingOf } from "../../engine/copy";
import { SITE, type SiteFile } from "../../engine/download";
import { engine } from "../../transport/local";
import { obtain, type Progress, progressOf, rest, restAfter, sizeOf } from "../../transport/local/downloads";
import { activeWorker, filesOf, NoWorkers, registration } from "./registration";
import { pageOnOffer } from "./reloading";

const APPLY_MS = 2000;
/** Nothing tells a page that its copy has been emptied. */
const LOOK_MS = 5000;
const UPDATE_MS = 600_000;

/** `impossible`: browsers keep a copy only of a secure address, and some not in a private window. */
export const copy = signal<"unknown" | "partial" | "ready" | "impossible">("unknown");
const unsaved = signal({ files: [] as SiteFile[], total: 0 });
const failures = signal(0);

export const saving = computed((): Progress => {
  const progress = progressOf(unsaved.value.files, unsaved.value.total);
  return progress.flow === "idle" && failures.value ? { ...progress, flow: "stalled" } : progress;
});

const betweenGames = computed(() => route.value.page === "");
const downloadedUpdate = signal<ServiceWorker | null>(null);
/** The copy is of another version than this page. */
const outdated = signal(false);
let updateAt = 0;

async function isWhole(files: SiteFile[] | null): Promise<boolean> {
  return files !== null && (await missingOf(files)).length === 0;
}

/** A player waits for the engine's files, so they have the network to themselves. */
async function afterTheEngine(): Promise<void> {
  while (engine.wantsFiles.peek()) await rest(200);
}

/** Tries each missing file once. It throws if any is still missing. */
async function save(files: SiteFile[] | null): Promise<void> {
  if (!files) throw new Error("The service worker does not answer.");
  const total = sizeOf(files);
  let isFull = false;
  unsaved.value = { files: await missingOf(files), total };
  await inLanes(unsaved.peek().files, async (file) => {
    await afterTheEngine();
    const obtained = isFull ? null : await obtain(file).catch(() => null);
    if (obtained?.kept) {
      unsaved.value = { files: unsaved.peek().files.filter((other) => other !== file), total };
      failures.value = 0;
    } else if (obtained) isFull = true;
  });
  if (unsaved.peek().files.length) throw new Error("The copy is not whole.");
}

async function look(): Promise<void> {
  const workers = await registration();
  if (Date.now() >= updateAt || failures.peek()) {
    updateAt = Date.now() + UPDATE_MS;
    if (workers.active && !workers.installing) workers.update().catch(() => {});
  }
  const files = await filesOf(workers.active);
  if (await isWhole(files)) {
    copy.value = "ready";
    if (!files?.some(({ name }) => import.meta.url === SITE + name)) outdated.value = true;
    if (workers.waiting) await save(await filesOf(workers.waiting));
  } else {
    copy.value = "partial";
    await save(await filesOf(workers.installing ?? workers.waiting ?? workers.active));
  }
  downloadedUpdate.value = workers.active && workers.waiting;
}

async function keepLooking(): Promise<void> {
  for (;;) {
    try {
      await look();
      failures.value = 0;
      await rest(copy.peek() === "ready" ? LOOK_MS : 500);
    } catch (error) {
      if (error instanceof NoWorkers) return;
      if (copy.peek() === "unknown") copy.value = "partial";
      await restAfter(++failures.value);
    }
  }
}

function followUpdates(workers: ServiceWorkerContainer): void {
  // Not at once: in Chromium, a request to the old worker at that moment can stall the takeover, and a new
  // page fetches its icon. And repeatedly, because nothing tells when another tab has closed.
  effect(() => {
    const update = downloadedUpdate.value;
    if (!update || !betweenGames.value) return;
    const timer = setInterval(() => update.postMessage("apply"), APPLY_MS);
    return () => clearInterval(timer);
  });
  workers.addEventListener("controllerchange", () => {
    if (downloadedUpdate.peek()) outdated.value = true;
  });
  effect(() => void (outdated.value && betweenGames.value && location.reload()));
  // An app on the home screen may stay open for weeks.
  const checkSoon = () => {
    updateAt = 0;
  };
  addEventListener("online", checkSoon);
  document.addEventListener("visibilitychange", checkSoon);
}

/** Where no copy can be kept, the files come from the network each time. */
export async function hasAllParts(): Promise<boolean> {
  if (copy.peek() === "impossible") return (await pageOnOffer()) !== null;
  return activeWorker()
    .then(filesOf)
    .then(isWhole)
    .catch(() => false);
}

export async function keepOffline(): Promise<void> {
  if (navigator.serviceWorker) {
    followUpdates(navigator.serviceWorker);
    await keepLooking();
  }
  copy.value = "impossible";
}
