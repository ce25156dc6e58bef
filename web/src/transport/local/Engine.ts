import { computed, signal } from "@preact/signals";
import type { SiteFile } from "../../engine/download";
import type { EngineError } from "../../engine/manifest";
import { obtain, type Progress, progressOf, restAfter } from "./downloads";
import type { Delivery, News, Reply, Request } from "./protocol";

export type Cause = Exclude<EngineError["reason"], "download"> | "died";

export interface EngineListeners {
  onReady(): void;
  onMessage(message: Reply | Extract<News, { type: "unsaved" | "cutOff" | "stored" }>): void;
  /** Whatever the worker was doing is lost. Unless it is `final`, a new one is on its way. */
  onEnd(cause: Cause, final: boolean): void;
}

/** The browser fetches the scripts, and tells nothing of how that goes. Each attempt gets twice as long. */
const SCRIPTS_MS = 20_000;
/** A worker that dies this often in a minute is left dead, until the player asks for something. */
const MOST_DEATHS = 3;
const MINUTE_MS = 60_000;

/** Keeps a worker running, and brings it the files that it asks for. */
export class Engine {
  readonly state = signal<{ phase: "starting" | "ready" | "stopped" }>({ phase: "stopped" });
  /** Counts the downloads that have failed. */
  readonly setbacks = signal(0);
  /** The files that the worker waits for, and the size of all that it has asked for along with them. */
  private readonly wanted = signal({ files: [] as SiteFile[], total: 0 });
  private readonly failedScripts = signal(0);
  private worker: Worker | null = null;
  private scriptsTimer: number | undefined;
  private scriptTimeouts = 0;
  private hasScripts = false;
  private deaths: number[] = [];

  /** While it starts, or some job in it waits for a file to be downloaded. */
  readonly waiting = computed((): Progress | null => {
    const { files, total } = this.wanted.value;
    const progress = progressOf(files, total);
    if (progress.flow !== "idle") return progress;
    if (this.state.value.phase !== "starting") return null;
    return { ...progress, flow: this.failedScripts.value ? "stalled" : "idle" };
  });

  readonly wantsFiles = computed(() => this.wanted.value.files.length > 0);

  constructor(
    private readonly newWorker: () => Worker,
    private readonly listeners: EngineListeners,
  ) {}

  /** Does nothing unless it has stopped. */
  start(): void {
    if (this.state.peek().phase !== "stopped") return;
    this.state.value = { phase: "starting" };
    this.makeWorker();
  }

  /** Only while it is ready. */
  post(request: Request): void {
    this.worker?.postMessage(request);
  }

  private makeWorker(): void {
    const worker = this.newWorker();
    this.worker = worker;
    this.hasScripts = false;
    worker.onmessage = ({ data }) => this.receive(worker, JSON.parse(data));
    worker.onerror = () => this.end(worker, "download");
    this.awaitScripts(worker);
  }

  private awaitScripts(worker: Worker): void {
    const giveUp = () => {
      this.scriptTimeouts++;
      this.end(worker, "download");
    };
    this.scriptsTimer = setTimeout(giveUp, SCRIPTS_MS * 2 ** this.scriptTimeouts);
  }

  private receive(worker: Worker, message: News | Reply): void {
    if (message.type === "wants") void this.bring(worker, message.file);
    else if (message.type === "loaded") {
      clearTimeout(this.scriptsTimer);
      this.hasScripts = true;
      this.failedScripts.value = this.scriptTimeouts = 0;
      worker.onerror = () => this.end(worker, "start");
    } else if (message.type === "failed") {
      console.warn(`The engine failed: ${message.detail}`);
      this.end(worker, message.reason);
    } else if (message.type === "ready") {
      if (message.lock) void navigator.locks.request(message.lock, () => this.end(worker, "start"));
      this.state.value = { phase: "ready" };
      this.listeners.onReady();
    } else this.listeners.onMessage(message);
  }

  private async bring(worker: Worker, file: SiteFile): Promise<void> {
    clearTimeout(this.scriptsTimer);
    const before = this.wanted.peek();
    const total = file.bytes + (before.files.length ? before.total : 0);
    this.wanted.value = { files: [...before.files, file], total };
    for (let failures = 1; worker === this.worker; failures++) {
      const obtained = await obtain(file).catch(() => null);
      if (worker !== this.worker) return;
      if (obtained) return this.deliver(worker, file, obtained.data);
      this.setbacks.value++;
      await restAfter(failures);
    }
  }

  private deliver(worker: Worker, file: SiteFile, data: Uint8Array): void {
    worker.postMessage({ type: "delivery", name: file.name, data } satisfies Delivery);
    const { files, total } = this.wanted.peek();
    this.wanted.value = { files: files.filter((other) => other !== file), total };
    // Until now the scripts had to share the connection.
    if (files.length === 1 && !this.hasScripts) this.awaitScripts(worker);
  }

  private end(worker: Worker, reason: EngineError["reason"]): void {
    if (worker !== this.worker) return;
    clearTimeout(this.scriptsTimer);
    worker.onmessage = worker.onerror = this.worker = null;
    worker.terminate();
    this.wanted.value = { ...this.wanted.peek(), files: [] };
    if (this.state.peek().phase === "ready") this.recover();
    else if (reason === "download") {
      this.setbacks.value++;
      void restAfter(++this.failedScripts.value).then(() => this.makeWorker());
    } else {
      this.state.value = { phase: "stopped" };
      this.listeners.onEnd(reason, true);
    }
  }

  private recover(): void {
    const now = Date.now();
    this.deaths = [...this.deaths.filter((time) => now - time < MINUTE_MS), now];
    const final = this.deaths.length >= MOST_DEATHS;
    this.state.value = { phase: "stopped" };
    if (!final) this.start();
    this.listeners.onEnd("died", final);
  }
}
