/** How many games wait for this device, for the tab's title and the home-screen icon. */
import { useEffect } from "preact/hooks";
import { deletedGames } from "../../transport/deleting";
import type { State, TableSummary } from "../../transport/wire";
import { summons } from "./waiting";

/** Null until a list has been seen. */
let waiting: Set<string> | null = null;

function showOnIcon(): void {
  // A browser refuses unless the page is installed, and on iOS unless it may send notifications.
  if (waiting) navigator.setAppBadge?.(waiting.size).catch(() => {});
}

export function useWaitingCount(tables: readonly TableSummary[] | undefined): number {
  const ids = tables
    ?.filter((table) => summons(table) && !deletedGames.value.includes(table.id))
    .map(({ id }) => id);
  useEffect(() => {
    if (ids) waiting = new Set(ids);
    showOnIcon();
  }, [ids?.join()]);
  return ids?.length ?? 0;
}

/** Keeps the icon right for somebody who makes a move and puts the device away. */
export function useWaitingTable(state: State | null): void {
  const waits = state && summons(state) !== null;
  useEffect(() => {
    if (state) waiting?.[waits ? "add" : "delete"](state.id);
    showOnIcon();
  }, [waits]);
}
