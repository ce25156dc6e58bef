import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packText } from "../../../../src/app/packing";
import { boardHash, linkedFile, pastedHash } from "../../../../src/games/ratzzia/editor/link";

const data = (name: string) =>
  readFileSync(new URL(`../../../../../tests/data/${name}`, import.meta.url), "utf8");
const SAMPLE = data("browser/board-link-1.txt").trim();
const argsOf = (hash: string | null) => (hash ?? "").split("/").slice(2);
const [, PACKED = ""] = argsOf(pastedHash(SAMPLE));

test("a link of format 1 holds its board", async () => {
  expect(await linkedFile(["1", PACKED])).toBe(data("boards/trial.toml"));
});

test("any text comes back as it was sent", async () => {
  const text = 'name = "Col·lecció 🐭 <b>"\n';
  expect(await linkedFile(argsOf(await boardHash(text)))).toBe(text);
});

test.each([
  ["in a sentence", `Here (${SAMPLE}). See you on Sunday!`],
  ["wrapped and quoted by a mail", `> ${SAMPLE.replace(/.{72}/g, "$&\r\n> ")}\r\n> Opa`],
  ["without its last stroke", `${SAMPLE.slice(0, -1)}.`],
  ["with its # escaped", SAMPLE.replace("#", "%23")],
])("a link is found %s", async (_, text) => {
  expect(await linkedFile(argsOf(pastedHash(text)))).toBe(data("boards/trial.toml"));
});

test("another link is no board's", () => {
  expect(pastedHash("https://example.org/#/t/abc")).toBeNull();
});

test("a link that is cut short or has a wrong letter never gives another board", async () => {
  for (let at = 0; at < PACKED.length - 1; at += 7) {
    const changed = PACKED.slice(0, at) + (PACKED[at] === "A" ? "B" : "A") + PACKED.slice(at + 1);
    for (const damaged of [PACKED.slice(0, at), changed]) {
      await expect(linkedFile(["1", damaged])).rejects.toMatchObject({ code: "board_link_damaged" });
    }
  }
});

test("an oversized or later link is refused with that cause", async () => {
  for (const packed of [await packText("#".repeat(5_000_000)), "A".repeat(200_000)]) {
    await expect(linkedFile(["1", packed])).rejects.toMatchObject({ code: "board_link_too_large" });
  }
  await expect(linkedFile(["2", PACKED])).rejects.toMatchObject({ code: "board_link_newer" });
});
