/** A deleted game is first only hidden, so that deleting can be undone. The host is told afterwards. */
import { stored } from "../app/storage";
import { callTwice } from ".";
import { hasStatus } from "./errors";

/** The ids of the games that the host may still list. They outlast the tab. */
export const deletedGames = stored<string[]>("deleted", 1, (data) =>
  Array.isArray(data) ? data.filter((id) => typeof id === "string") : [],
);

/** Those that can't be undone any more, whether this tab deleted them or an earlier one. */
const due = new Set(deletedGames.peek());
let telling = Promise.resolve();

export function markDeleted(id: string): void {
  deletedGames.set([...deletedGames.peek(), id]);
}

export function unmarkDeleted(id: string): void {
  due.delete(id);
  const all = deletedGames.peek();
  if (all.includes(id)) deletedGames.set(all.filter((other) => other !== id));
}

async function tellHost(): Promise<void> {
  const leaving = [...due].map(async (id) => {
    try {
      if (deletedGames.peek().includes(id)) await callTwice("leave", { id });
    } catch (error) {
      // After a lost reply, the repeat finds the table gone, or this device no longer at it.
      if (!hasStatus(error, 403, 404)) return;
    }
    unmarkDeleted(id);
  });
  await Promise.all(leaving);
}

/** Makes these final too. What the host can't be told now stays hidden, and is tried again the next time. */
export function finishDeleting(ids: Iterable<string> = []): Promise<void> {
  for (const id of ids) due.add(id);
  telling = telling.then(tellHost);
  return telling;
}
