import { readFileSync } from "node:fs";
import { beforeEach, expect, test, vi } from "vitest";
import { changeSettings, settings } from "../../src/app/settings";
import { allItems, inUse } from "../../src/app/storage";
import type { Keeper } from "../../src/backup/contract";
import { BackupReader, FILE_BYTES, looksLikeBackup, type Piece, writeBackup } from "../../src/backup/file";
import { itemPieces } from "../../src/backup/items";
import { restore } from "../../src/backup/restore";
import { savedBoards } from "../../src/games/ratzzia/savedBoards";
import "../../src/pages/setup/plan";

const sample = (name: string) =>
  readFileSync(new URL(`../../../tests/data/browser/${name}`, import.meta.url), "utf8");
const [FIRST, SECOND] = [sample("backup-1.json"), sample("backup-2.json")];

function useStorage(isFull = false) {
  const kept: Record<string, string> = Object.create({
    getItem: (key: string) => kept[key] ?? null,
    setItem(key: string, text: string) {
      if (isFull) throw new Error("full");
      kept[key] = text;
    },
  });
  vi.stubGlobal("localStorage", kept);
  for (const { reread } of inUse.values()) reread();
}

beforeEach(() => useStorage());

async function restored(content: BlobPart) {
  const pieces: Piece[] = [];
  const keeper: Keeper = {
    pieces: () => [],
    async restore(more) {
      pieces.push(...more.map((text) => JSON.parse(text)));
      return more.map(() => "restored");
    },
  };
  const report = await restore(new Blob([content]), keeper, () => {});
  return { report, pieces, items: allItems() };
}

const sorted = (_: string, value: unknown) =>
  value instanceof Object && !Array.isArray(value) ? Object.fromEntries(Object.entries(value).sort()) : value;

const SAVED_AGAIN: Record<string, (text: string) => BlobPart> = {
  Notepad: (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "part of a mail": (text) => `Here it is\n\`\`\`\n${text}\`\`\`\nLove, Opa`,
  indented: (text) => JSON.stringify(JSON.parse(text), sorted, 2),
  "one line": (text) => JSON.stringify(JSON.parse(text)),
};

test.each(Object.entries(SAVED_AGAIN))("both formats open whole, also as %s", async (_, saveAgain) => {
  for (const text of [FIRST, SECOND]) {
    useStorage();
    const clean = await restored(text);
    expect(clean.report).toMatchObject({ boards: 1, damaged: new Set(), isCutShort: false });
    expect(clean.report.games).toBe(text.split('"entry"').length - 1);
    useStorage();
    expect(await looksLikeBackup(new Blob([saveAgain(text)]))).toBe(true);
    expect(await restored(saveAgain(text))).toEqual(clean);
  }
});

test("a changed letter anywhere costs only its line, and never goes unnoticed", async () => {
  const read = async (text: string) => {
    const [reader, sound] = [new BackupReader(new Blob([text])), [] as string[]];
    let complaints = 0;
    for await (const { piece } of reader.parts()) piece ? sound.push(JSON.stringify(piece)) : complaints++;
    return { sound, complaints };
  };
  const whole = (await read(SECOND)).sound;
  const head = SECOND.indexOf("\n");
  for (let step = 0, at = 0; at < SECOND.length; at += at < head ? 1 : 131, step++) {
    if (SECOND[at] === "\n" || SECOND.startsWith('2,"count"', at)) continue;
    const { sound, complaints } = await read(SECOND.slice(0, at) + 'x"}7'[step % 4] + SECOND.slice(at + 1));
    expect(whole).toEqual(expect.arrayContaining(sound));
    expect([sound.length + complaints, complaints <= 1], `at ${at}`).toEqual([whole.length, true]);
  }
}, 60_000);

test("what is damaged is named, and what is missing is noticed", async () => {
  const { report } = await restored(SECOND.replace('"kept":0', '"kept":1').replace('"goal":', '"goal":1'));
  expect([...report.damaged].map((name) => name.split(" · ")[0])).toEqual([
    expect.stringMatching(/^The board “.+”$/),
    "Rübenratz",
  ]);
  for (const text of [FIRST, SECOND]) {
    const lines = text.trimEnd().split("\n");
    const { report, pieces } = await restored(lines.slice(0, -2).join("\n"));
    expect([report.isCutShort, pieces.at(-1)]).toEqual([
      true,
      expect.objectContaining({ entry: expect.anything() }),
    ]);
  }
});

test.each(
  [
    ["{}", "other"],
    ['{"format":"ours","games":[\n]}', "other"],
    [SECOND.replace('"version":2', '"version":3'), "newer"],
    [JSON.stringify(JSON.parse(FIRST), null, 2).slice(0, -99), "damaged"],
    [JSON.stringify(JSON.parse(FIRST), null, 2) + " ".repeat(2 ** 24), "laid_out"],
  ].map(([text, reason]) => ({ text, reason })),
)("a file is refused as $reason, and nothing is stored", async ({ text, reason }) => {
  await expect(restored(text)).rejects.toMatchObject({ code: "bad_backup", params: { reason } });
  expect(allItems().size).toBe(0);
});

test("a file past the limit is refused unread", async () => {
  const parts = new BackupReader({ size: FILE_BYTES + 1 } as Blob).parts();
  await expect(parts.next()).rejects.toMatchObject({ code: "too_large" });
});

test("what was chosen or edited here stays, and the rest comes from the backup", async () => {
  changeSettings({ speed: "slow" });
  localStorage.setItem("ratz.seats", '{"version":1,"data":{"ruebenratz":[{"name":""}]}}');
  inUse.get("seats")?.reread();
  const { items } = await restored(SECOND);
  expect(settings.value).toMatchObject({ speed: "slow", tutor: true });
  expect(JSON.stringify(items.get("seats"))).toContain("Zoë");

  savedBoards.set(savedBoards.value.map((board) => ({ ...board, data: { ...board.data, goal: 77 } })));
  expect([(await restored(SECOND)).report.boards, (await restored(SECOND)).report.boards]).toEqual([1, 0]);
  expect(new Set(savedBoards.value.map(({ id }) => id)).size).toBe(2);
});

test("what a full browser refused is in its backup, and a restore there says that it failed", async () => {
  useStorage(true);
  changeSettings({ theme: "dark" });
  const backup = await writeBackup(itemPieces());
  await expect(restored(SECOND)).rejects.toMatchObject({ code: "no_room" });
  useStorage();
  await restored(backup);
  expect(settings.value.theme).toBe("dark");
});
