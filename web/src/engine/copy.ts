/** The site's files in Cache Storage. The browser, or any other app on the same host, may empty it at any time. */
import { type Contents, SITE, type SiteFile } from "./download";

const CACHE = `ratz site ${SITE}`;

/** With the hash in it, two versions of a file lie side by side during an update. */
const keyOf = (file: SiteFile) => `${SITE}${file.name}?${encodeURIComponent(file.sha256)}`;

export async function stored(file: SiteFile): Promise<Response | undefined> {
  return caches.match(keyOf(file), { cacheName: CACHE, ignoreVary: true });
}

export async function store(file: SiteFile, { data, headers }: Contents): Promise<void> {
  const kept = [...headers].filter(([name]) => !/^(content-(encoding|length|range)|vary)$/.test(name));
  await (await caches.open(CACHE)).put(keyOf(file), new Response(data, { headers: kept }));
}

export async function missingOf(files: SiteFile[]): Promise<SiteFile[]> {
  const keys = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return files.filter((file) => !keys.has(keyOf(file)));
}

export async function keepOnly(files: SiteFile[]): Promise<void> {
  const [cache, keys] = [await caches.open(CACHE), new Set(files.map(keyOf))];
  for (const request of await cache.keys()) {
    if (!keys.has(request.url)) await cache.delete(request);
  }
  await caches.delete(`workbox-precache-v2-${SITE}`); // The first release kept its copy there.
}

const AT_ONCE = 3;

/** A few files at a time, which leaves the browser connections for other things. */
export async function inLanes(files: SiteFile[], work: (file: SiteFile) => Promise<void>): Promise<void> {
  const left = [...files];
  const lane = async () => {
    for (let file = left.shift(); file; file = left.shift()) await work(file);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
}
