/** Getting hold of the service worker, and asking it which files make up its version. */
import { fetchOrGiveUp, SITE, type SiteFile } from "../../engine/download";

const SCRIPT = "worker.js";
const ANSWER_MS = 10_000;

/** This browser allows none here. */
export class NoWorkers extends Error {}

const lists = new WeakMap<ServiceWorker, SiteFile[]>();
let refusals = 0;

const tooLate = () => new Promise<null>((done) => setTimeout(done, ANSWER_MS, null));

/** Another app on this host may have one for a folder above ours, or may have removed ours. */
async function existing(): Promise<ServiceWorkerRegistration | null> {
  const found = await navigator.serviceWorker.getRegistration().catch(() => null);
  return found?.scope === SITE && (found.active ?? found.waiting ?? found.installing) ? found : null;
}

export const activeWorker = async () => (await existing())?.active ?? null;

/** Registers it if need be. */
export async function registration(): Promise<ServiceWorkerRegistration> {
  const found = await existing();
  if (found) return found;
  // A registration can't be called off, so it begins only on a connection that has just brought the script.
  const trial = await fetchOrGiveUp(SITE + SCRIPT, { cache: "reload" });
  await trial.blob();
  if (/html/.test(trial.headers.get("Content-Type") ?? "")) throw new Error("A sign-in page came instead.");
  const registering = navigator.serviceWorker.register(SCRIPT).catch((error: Error) => error);
  const made = await Promise.race([registering, tooLate()]);
  if (made instanceof ServiceWorkerRegistration) return made;
  // The network's failures are TypeErrors. A sign-in page that has come up since looks like a refusal, once.
  const isRefused = made !== null && !(made instanceof TypeError);
  if (isRefused && ++refusals > 1) throw new NoWorkers();
  if (isRefused) return registration();
  throw new Error("The service worker has not arrived.");
}

/** Null if there is no worker, or it is of the first release, which gives no answer. */
export async function filesOf(worker: ServiceWorker | null): Promise<SiteFile[] | null> {
  if (!worker) return null;
  const known = lists.get(worker);
  if (known) return known;
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<SiteFile[]>((heard) => {
    port1.onmessage = ({ data }) => heard(data);
  });
  worker.postMessage("files", [port2]);
  const files = await Promise.race([answer, tooLate()]);
  port1.close();
  if (files) lists.set(worker, files);
  return files;
}
