import { t } from "../../i18n";
import type { TableSummary } from "../../transport/wire";

/** What tells a table from the others of the same game, if that has gone several ways. */
export function versionOf(table: TableSummary, tables: readonly TableSummary[]): string | null {
  const ways = tables.filter(({ identity }) => identity === table.identity);
  if (ways.length < 2) return null;
  ways.sort((a, b) => a.created - b.created || a.id.localeCompare(b.id));
  return t("games.version", { number: ways.indexOf(table) + 1, count: ways.length, plies: table.plies });
}
