import { expect, test } from "vitest";
import { boardFile, ratzzia, transport, typedTable } from "./harness/host";
import { all, button, click, control, focused, one, open, pass, press, text } from "./harness/page";

const THROW = ["roll", "dice 1 3 3 5 6"];

test("ending too soon says why", async () => {
  await open(await ratzzia(...THROW));
  await click(control("end"));
  expect(text(".rz-prompt")).toBe("Place at least one die first.");
});

test("payouts are shown before the turn ends", async () => {
  await open(await ratzzia("roll", "dice 3 3 3 5 6", ...Array(3).fill("place 3 threes")));
  expect(text(".rz-prompt")).toBe("End now to cash in Threes: Mia +5.");
  expect(one(".ripe")).toBe(control("column threes"));
  expect(text('[data-control="family 0"] .coming')).toBe("+5");
});

test("the focus follows a turn, and numbers pick dice", async () => {
  const table = await ratzzia(...THROW);
  await open(table);
  control("die 0").focus();
  await press("3");
  expect(focused()).toBe(all(".rz-column.lit")[0]);
  await press("ArrowRight");
  expect(focused()).toBe(control("column safeguard"));
  await press("Enter");
  expect(focused()).toBe(control("die 0"));
  expect(await table.lastMove()).toBe("place 3 safeguard");
});

test("following the hand makes the hinted move", async () => {
  const table = await ratzzia("roll", "dice 1 3 3 3 6", "reroll 1 6", "dice 5 5");
  // The bots learn this board first, which takes real time.
  while ((await transport.call("readiness", { id: table.id })).waiting_for);
  const [best] = (await transport.call("hint", { id: table.id })).moves;
  await open(table);
  await click(button("Hint"));
  await pass();
  expect(one(".pointed").textContent).toContain(`Die ${best?.move.split(" ")[1]}`);
  await click(one(".pointed"));
  await click(one(".pointed"));
  expect((await table.state()).history[4]).toBe(best?.move);
});

test("each family has its own mark on its dice", async () => {
  const turn = ["roll", "dice 1 1 1 1 1 1 4", "place 4 fours", "end"];
  const board = boardFile("pantry-classic");
  const table = await typedTable("ratzzia", Array(5).fill({ kind: "human" }), { board });
  await open(await table.play(...Array(5).fill(turn).flat().slice(0, -1)));
  const marks = all('[data-spot^="space fours"]').map((die) => [...die.querySelectorAll("path")].at(-1));
  expect(new Set(marks.map((mark) => mark?.getAttribute("d"))).size).toBe(5);
});
