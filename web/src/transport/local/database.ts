/** Games and named files in IndexedDB. `ratz.browser.storage` decides what an entry and a change hold. */
import { type DBSchema, type IDBPDatabase, openDB, unwrap } from "idb";
import type { StorageTrouble } from "./protocol";

const NAME = "ratz";
const VERSION = 2;

type Entry = { id: string };
type Change = { table_id: string; seq: number };
type Addition = { changes: Change[]; entry: Entry };
/** `data` is Base64, as it travels to Python and into a backup. */
type NamedFile = { name: string; data: string };

interface Schema extends DBSchema {
  tables: { key: string; value: Entry };
  changes: { key: [string, number]; value: Change };
  files: { key: string; value: NamedFile };
}

/** Tells the workers of other tabs the id of each table that has changed. */
export const otherTabs = new BroadcastChannel(NAME);

/** WebKit loses the process that holds its databases when an app sleeps. Only a reload connects again. */
export const connection = { onCutOff(_hadWorked: boolean): void {} };

let hasWorked = false;
let opened: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>(NAME, VERSION, {
    upgrade(database, found) {
      if (found < 1) {
        database.createObjectStore("tables", { keyPath: "id" });
        database.createObjectStore("changes", { keyPath: ["table_id", "seq"] });
      }
      if (found < 2) database.createObjectStore("files", { keyPath: "name" });
    },
    blocking: close,
    terminated: () => void reopen(),
  }).then((database) => {
    hasWorked = true;
    return database;
  });
  return opened;
}

function close(): void {
  opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

/** False if the database is cut off. */
async function reopen(): Promise<boolean> {
  close();
  try {
    await open();
  } catch (error) {
    close();
    if ((error as Error | null)?.name !== "UnknownError") return true;
    connection.onCutOff(hasWorked);
    return false;
  }
  return true;
}

const logOf = (id: string, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** "Strict" has the browser report success only when the disk has the data. */
async function writing() {
  const transaction = (await open()).transaction(["tables", "changes"], "readwrite", {
    durability: "strict",
  });
  const { done } = transaction;
  done.catch(() => {}); // A request that fails is reported first, and then this is not awaited.
  return { tables: transaction.objectStore("tables"), log: transaction.objectStore("changes"), done };
}

const METHODS = {
  entry: async (id: string) => (await open()).get("tables", id),
  tableIds: async () => (await open()).getAllKeys("tables"),
  entries: async () => (await open()).getAll("tables"),
  changes: async (id: string, first: number) => (await open()).getAll("changes", logOf(id, first)),

  async whole(id: string) {
    const both = (await open()).transaction(["tables", "changes"]);
    return Promise.all([both.objectStore("tables").get(id), both.objectStore("changes").getAll(logOf(id))]);
  },

  /** All or nothing. False if some changes don't go on from their table's last: another tab came first. */
  async append(additions: Addition[]): Promise<boolean> {
    const { tables, log, done } = await writing();
    const found = await Promise.all(
      additions.map(({ entry }) => Promise.all([tables.get(entry.id), log.count(logOf(entry.id))])),
    );
    if (additions.some(({ changes }, index) => changes[0]?.seq !== found[index]?.[1])) return false;
    for (const [index, { changes, entry }] of additions.entries()) {
      // A restore adds changes by the thousand, so they get no promise each: `done` reports any failure.
      unwrap(tables).put({ ...found[index]?.[0], ...entry });
      for (const change of changes) unwrap(log).add(change);
    }
    await done;
    for (const { entry } of additions) otherTabs.postMessage(entry.id);
    return true;
  },

  async erase(id: string) {
    const { tables, log, done } = await writing();
    await Promise.all([tables.delete(id), log.delete(logOf(id)), done]);
    otherTabs.postMessage(id);
  },

  fileNames: async () => (await open()).getAllKeys("files"),
  readFile: async (name: string) => (await open()).get("files", name),
  writeFile: async (file: NamedFile) => (await open()).put("files", file),
  deleteFile: async (name: string) => (await open()).delete("files", name),
};

export type Method = keyof typeof METHODS;

const TROUBLES: Record<string, StorageTrouble> = { QuotaExceededError: "full", VersionError: "newer" };

export async function ask(
  method: Method,
  args: unknown[],
): Promise<{ answer?: unknown; trouble?: StorageTrouble }> {
  try {
    return { answer: await Reflect.apply(METHODS[method], undefined, args) };
  } catch (error) {
    if (!(await reopen())) return { trouble: "lost" };
    return { trouble: TROUBLES[(error as Error | null)?.name ?? ""] ?? "forbidden" };
  }
}
