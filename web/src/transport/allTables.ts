import { call } from ".";
import type { CallOptions } from "./contract";
import { finishDeleting } from "./deleting";
import type { TableSummary } from "./wire";

/** All of this device's tables, the latest played first. The host lists a limited number at a time. */
export async function allTables(options?: CallOptions): Promise<TableSummary[]> {
  await finishDeleting();
  const found = new Map<string, TableSummary>();
  for (let start = 0; ; ) {
    const { tables, more } = await call("list", { start }, options);
    for (const table of tables) found.set(table.id, table);
    if (!more) return [...found.values()];
    start += tables.length;
  }
}
