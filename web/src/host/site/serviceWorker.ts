// biome-ignore-all lint/style/noRestrictedGlobals: it stands in for the network
/** Serves one version of the site from the offline copy. vite.site.config.ts builds it. */
import { inLanes, keepOnly, missingOf, store, stored } from "../../engine/copy";
import { download, PAST_THE_COPY, SITE, type SiteFile } from "../../engine/download";

/** The smallest first. */
declare const SITE_FILES: SiteFile[];
/** Says that the page has not loaded, and loads it once it can. It needs no other file. */
declare const UNLOADED_PAGE: string;
declare const registration: ServiceWorkerRegistration;
declare const clients: { matchAll(options: object): Promise<{ url: string }[]>; claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

interface WorkerEvent extends MessageEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

const FILES = SITE_FILES; // The build writes the list out wherever its name stands.
const ATTEMPTS = 5;
const PAUSE_MS = 1000;
const PAGE_MS = 8000;

const on = (name: string, act: (event: WorkerEvent) => void) => addEventListener(name, act as EventListener);
const pause = (ms: number) => new Promise<undefined>((done) => setTimeout(done, ms));
const isWhole = async () => (await missingOf(FILES)).length === 0;

/** If it fails, the old version stays, and the next installation finds the files that did arrive. */
async function saveUpdate(): Promise<void> {
  // The largest first. A page that has no whole copy helps from the other end.
  await inLanes([...FILES].reverse(), async (file) => {
    for (let attempt = 1; !(await stored(file)); attempt++) {
      await download(file).then(
        (contents) => store(file, contents),
        (error) => (attempt < ATTEMPTS ? pause(PAUSE_MS) : Promise.reject(error)),
      );
    }
  });
}

/** Taking over removes the old version's files, which any other tab may still need. */
async function takeOverIfAlone(): Promise<void> {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(SITE)).length === 1 && (await isWhole()))
    await skipWaiting();
}

/** Where the copy has gaps the network comes first, since it may no longer have this version's files. */
async function page(request: Request, file: SiteFile): Promise<Response> {
  const [kept, missing] = await Promise.all([stored(file), missingOf(FILES)]);
  if (kept && missing.length === 0) return kept;
  const fresh = await Promise.race([fetch(request).catch(() => {}), pause(PAGE_MS)]);
  if (fresh && fresh.status < 400) return fresh;
  const text = await kept?.clone().text();
  if (kept && !missing.some(({ name }) => text?.includes(name))) return kept;
  return new Response(UNLOADED_PAGE, {
    status: 503,
    headers: { "Content-Type": "text/html; charset=utf-8" },
  });
}

async function answer(request: Request, file: SiteFile): Promise<Response> {
  const found = file.name === "index.html" ? page(request, file) : stored(file);
  return (await found.catch(() => {})) ?? fetch(request);
}

// With no earlier version to protect, the page fills the copy itself, and shows how that goes.
on("install", (event) => registration.active && event.waitUntil(saveUpdate()));
on("activate", (event) => event.waitUntil(Promise.all([clients.claim(), keepOnly(FILES)])));

on("message", (event) => {
  if (event.data === "files") {
    event.ports[0]?.postMessage(FILES);
    // The address without its last slash is beyond a service worker's reach, but the browser keeps its redirect.
    fetch(SITE.slice(0, -1), { redirect: "manual" }).catch(() => {});
  }
  if (event.data === "apply") event.waitUntil(takeOverIfAlone());
});

on("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || request.headers.has(PAST_THE_COPY)) return;
  const wanted = request.url.replace(SITE, "").split(/[?#]/)[0] || "index.html";
  const file = FILES.find(({ name }) => name === wanted);
  if (file) event.respondWith(answer(request, file));
});
