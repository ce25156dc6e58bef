/** The one way into localStorage. A backup holds all that is kept here, whichever module kept it. */
import { type ReadonlySignal, signal } from "@preact/signals";

const PREFIX = "ratz.";

export interface Stored<T> extends ReadonlySignal<T> {
  set(value: T): void;
  /** Whether the browser refused to keep the latest value. */
  refused: ReadonlySignal<boolean>;
}

/** A value as it is kept. */
export interface Item {
  version: number;
  data: unknown;
}

interface InUse<T> {
  value: Stored<T>;
  version: number;
  revive(data: unknown): T;
  merge?(own: T, restored: T): T;
  reread(): void;
}

/** The values of the modules that have been loaded, by name. */
export const inUse = new Map<string, InUse<unknown>>();

/**
 * A value kept in localStorage as `{version, data}` and shared between tabs. `revive` gets whatever was
 * found (undefined when nothing usable was) and returns a sound value. Where storage is refused, as in
 * some private windows, the value lasts as long as the page.
 *
 * `merge` joins it with a backup's value, in place of the usual way in backup/items.ts. It applies once the
 * calling module has been loaded, so a module outside the first load must be imported there.
 */
export function stored<T>(
  name: string,
  version: number,
  revive: (data: unknown) => T,
  merge?: (own: T, restored: T) => T,
): Stored<T> {
  const read = () => {
    const found = readItem(name);
    return revive(found?.version === version ? found.data : undefined);
  };
  const current = signal(read());
  const refused = signal(false);
  const reread = () => {
    current.value = read();
    refused.value = false;
  };
  addEventListener("storage", (event) => event.key === PREFIX + name && reread());
  const value = Object.assign(current, {
    refused,
    set(data: T) {
      current.value = data;
      refused.value = !writeItem(name, { version, data });
    },
  });
  inUse.set(name, { value, version, revive, merge, reread });
  return value;
}

function readItem(name: string): Item | undefined {
  try {
    const found = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return typeof found?.version === "number" ? found : undefined;
  } catch {
    return undefined;
  }
}

/** False if the browser refuses. */
export function writeItem(name: string, item: Item): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(item));
    return true;
  } catch {
    return false;
  }
}

function storedNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

/** Everything, by name, with the values that the browser refused to keep. */
export function allItems(): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const name of storedNames().sort()) {
    const item = readItem(name);
    if (item) items.set(name, item);
  }
  for (const [name, { value, version }] of inUse) {
    if (value.refused.peek()) items.set(name, { version, data: value.peek() });
  }
  return items;
}

let askedToKeep = false;

/** Browsers clear a site's data when space is short, or after days unused, unless they grant this. */
export function askToKeepStorage(): void {
  // Firefox puts the question to the user, so it waits until there is something to lose.
  if (!askedToKeep) navigator.storage?.persist().catch(() => {});
  askedToKeep = true;
}
