import { askToKeepStorage, type Item } from "../app/storage";
import { t } from "../i18n";
import type { Keeper } from "./contract";
import { BackupReader } from "./file";
import { gather, restoreItem } from "./items";
import { nameOf } from "./names";

/** The host gets about this much at a time. */
const BATCH_CHARACTERS = 2 ** 19;

export class RestoreReport {
  games = 0;
  boards = 0;
  /** Whether anything else came back, such as progress or settings. */
  more = false;
  /** The names of the parts that were left out. */
  damaged = new Set<string>();
  isCutShort = false;
  /** Games that only the site can hold. */
  needSite = 0;
  /** Its seats are those of somebody whom this device plays against. */
  isAnothers = false;
}

/** Adds all that is sound. If it fails half-way, what has been added stays, and a repeat adds the rest. */
export async function restore(
  file: Blob,
  keeper: Keeper,
  onProgress: (share: number) => void,
): Promise<RestoreReport> {
  const [reader, report, items] = [new BackupReader(file), new RestoreReport(), new Map<string, Item>()];
  let batch: { text: string; isGame: boolean }[] = [];
  let size = 0;

  async function handOver(): Promise<void> {
    const fates = batch.length ? await keeper.restore(batch.map(({ text }) => text)) : [];
    for (const [index, { text, isGame }] of batch.entries()) {
      const fate = fates[index];
      if (fate === "damaged") report.damaged.add(nameOf(text));
      else if (fate === "needs_site") report.needSite += Number(isGame);
      else if (fate === "restored" && isGame) report.games++;
      else if (fate === "restored") report.more = true;
    }
    [batch, size] = [[], 0];
    onProgress(reader.share);
  }

  askToKeepStorage();
  for await (const { text, piece } of reader.parts()) {
    if (piece && !("item" in piece)) {
      batch.push({ text, isGame: "entry" in piece });
      size += text.length;
      if (size >= BATCH_CHARACTERS) await handOver();
    } else if (!piece || !gather(items, piece)) report.damaged.add(nameOf(text));
  }
  await handOver();
  report.isCutShort = reader.isCutShort;

  const token = items.get("token")?.data;
  if (keeper.takeSeats) items.delete("token");
  for (const [name, item] of items) {
    const outcome = restoreItem(name, item);
    if (outcome === "same") continue;
    if (outcome === "clash") report.damaged.add(t("backup.a_part", { kind: name }));
    else if (name === "boards") report.boards = outcome.added;
    else report.more = true;
  }
  if (keeper.takeSeats && typeof token === "string") {
    const games = await keeper.takeSeats(token);
    report.games += games ?? 0;
    report.isAnothers = games === null;
  }
  return report;
}
