import { describe, expect, test, vi } from "vitest";
import { BEN, MIA, ruebenratz, typedTable } from "./harness/host";
import {
  all,
  button,
  byRole,
  card,
  checkbox,
  click,
  heard,
  one,
  open,
  pass,
  press,
  text,
  texts,
} from "./harness/page";

const words = () => text(".rr-words");
const miasSquare = () => Number(all(".rr-rabbit")[0]?.dataset.at);

test("a wrong card gets a nudge and makes no move", async () => {
  const table = await ruebenratz("throw 1", "dice 3");
  await open(table);
  expect(all(".rr-lit")).toHaveLength(2);
  await click(card(2));
  expect(words()).toBe("Try a shining card.");
  await click(card(13));
  expect(miasSquare()).toBe(13);
  expect((await table.state()).history.slice(4)).toEqual(["hop ccw"]);
});

test("a rabbit hops square by square", async () => {
  await open(await ruebenratz("throw 2", "dice 1 3"), { speed: "normal" });
  const visited = new Set([miasSquare()]);
  card(12).click();
  for (let step = 0; step < 60; step++) {
    await pass(100, 100);
    visited.add(miasSquare());
  }
  expect([...visited]).toEqual([0, 15, 14, 13, 12]);
  expect(words()).toContain("Ben, your turn");
});

test("the child counts out the hops", async () => {
  const table = await ruebenratz("throw 1", "dice 3");
  await open(table, { countHops: true });
  await click(card(3));
  expect([words(), miasSquare()]).toEqual(["Tap the card next to your rabbit.", 0]);
  // One hop the other way, taken back.
  for (const square of [15, 0, 1, 2]) {
    await click(card(square));
    expect(miasSquare()).toBe(square);
  }
  expect(texts(".rr-number")).toEqual(["1", "2"]);
  expect(await table.lastMove()).toBe("dice 3");
  await click(card(3));
  await pass(1000);
  expect([one(".rr").dataset.task, await table.lastMove()]).toEqual(["throw", "hop cw"]);
});

test("the rabbit goes back when counting is switched off half-way", async () => {
  await open(await ruebenratz("throw 1", "dice 3"), { countHops: true });
  await click(card(1));
  expect(miasSquare()).toBe(1);
  await click(button("Menu"));
  await click(button("Settings"));
  await click(checkbox(/Count the hops myself/));
  await press("Escape");
  expect(miasSquare()).toBe(0);
  await click(card(13));
  expect(miasSquare()).toBe(13);
});

test("a rabbit that meets another may stay", async () => {
  const table = await ruebenratz("throw 1", "dice 1", "hop cw", "throw 1", "dice 1", "hop cw");
  await open(table);
  await click(button(/Stay here/));
  expect(words()).toContain("Mia, your turn");
  expect(byRole("button", /Stay here/)).toEqual([]);
  expect(await table.lastMove()).toBe("end");
});

test.each([
  [15, "How many cards clockwise"],
  [5, "Not there? Take the next yellow card."],
])("with %i real carrots, the stalk's place is entered by counting cards", async (carrots, question) => {
  const table = await typedTable("ruebenratz", [MIA, BEN], { carrots });
  await open(table);
  expect(words()).toContain("Lay your cards in a ring like this");
  await click(card(10));
  expect(words()).toContain(question);
  const yellow = (await table.state()).chance?.options ?? [];
  const countedFrom = (start: number) =>
    yellow.filter((square) => square !== start).map((square) => String((square - start + 16) % 16));
  expect(texts(".rr-number")).toEqual(countedFrom(10));
  expect(button(/^3 clockwise/)).toBe(card(13));
  await click(card(13));
  expect(words()).toContain("your turn");
  await table.play("throw 1", "dice 3", "hop cw");
  await pass();
  expect(texts(".rr-number")).toEqual(countedFrom(13));
});

test("a hint points at the board", async () => {
  const table = await ruebenratz();
  await open(table);
  await click(button("Hint"));
  expect(one(".rr-hand").closest(".rr-choice")).toBe(button("Hint: Throw one die"));
  await table.play("throw 1", "dice 2");
  await pass();
  await click(button("Hint"));
  expect(button(/^Hint: Hop 2 clockwise/)).toBe(card(2));
  expect(all(".rr-pointer")).toHaveLength(1);
});

test("a screen reader can explore the board and hears each event once", async () => {
  const table = await ruebenratz();
  await open(table);
  expect(button("Card 1: Fish, orange edge. Mia and Ben are here.")).toBe(card(0));
  expect(button("Card 3: Fish, yellow edge. The stalk is here.")).toBe(card(2));
  expect(byRole("button", /Throw one die/, { description: /2 hops away, clockwise/ })).toHaveLength(1);
  await table.play("throw 1", "dice 2", "hop cw", "stalk 5");
  await pass();
  const news = [
    "Mia throws 2.",
    "Mia lands on: Fish.",
    "A carrot for Mia!",
    "The card turns over: Pig.",
    "The stalk moves to the same picture: Pig.",
    "It’s Ben’s turn.",
  ];
  expect(heard().filter((sentence) => news.includes(sentence))).toEqual(news);
});

test("neither seats nor edges differ by colour alone", async () => {
  const table = await typedTable("ruebenratz", Array(4).fill({ kind: "human" }));
  await open(await table.play("flip 0", "stalk 2"));
  const kinds = (selector: string, name: string) => new Set(all(selector).map((it) => it.getAttribute(name)));
  expect(kinds(".rr-body > svg:not(.rr-rim) svg path", "d").size).toBe(4);
  expect(kinds('[data-square="0"] [stroke-dasharray]', "stroke-dasharray").size).toBe(2);
});

describe("the voice", () => {
  const LOUD = { sound: true, speech: true, speed: "normal" } as const;
  const CLOUD = { name: "cloud", lang: "en-GB", localService: false, default: true };
  const GERMAN = { name: "german", lang: "de-DE", localService: true };
  const LOCAL = { name: "local", lang: "en_US", localService: true };

  /** Gives the list of what is spoken, as "voice: sentence". */
  function withVoices(voices: object[] | null, { ends = true } = {}): string[] {
    const spoken: string[] = [];
    class Utterance {
      constructor(readonly text: string) {}
    }
    function speak({ text, voice, onend }: { text: string; voice: { name: string }; onend?: () => void }) {
      if (text.trim()) spoken.push(`${voice.name}: ${text}`);
      if (ends && onend) setTimeout(onend);
    }
    vi.stubGlobal("SpeechSynthesisUtterance", Utterance);
    vi.stubGlobal("speechSynthesis", voices ? { getVoices: () => voices, cancel() {}, speak } : undefined);
    return spoken;
  }

  test("is a local one, and leads through a turn", async () => {
    const spoken = withVoices([CLOUD, GERMAN, LOCAL]);
    await open(await ruebenratz("throw 1", "dice 2"), LOUD);
    for (const square of [2, 10]) {
      await click(card(square));
      await pass(10_000, 500);
    }
    const sentences = [
      "2 hops! Tap a shining card.",
      "1",
      "2",
      "A carrot for Mia!",
      "Turn the card over and move the stalk. How many cards clockwise did it go? Tap that number.",
      "Frog",
      "Ben, your turn! Tap one die or two.",
    ];
    expect(spoken).toEqual(sentences.map((sentence) => `local: ${sentence}`));
  });

  test.each([
    ["no local voice in the language", [CLOUD, GERMAN], {}],
    ["no speech at all", null, {}],
    ["speech off", [LOCAL], { speech: false }],
    ["the sound off", [LOCAL], { sound: false }],
  ])("is silent with %s, and the game goes on", async (_, voices, settings) => {
    const spoken = withVoices(voices);
    await open(await ruebenratz("throw 1", "dice 1"), { ...LOUD, ...settings });
    await click(card(1));
    await pass(5000, 500);
    expect(words()).toContain("Ben, your turn");
    expect(spoken).toEqual([]);
  });

  test("does not stop the game by never finishing", async () => {
    const spoken = withVoices([LOCAL], { ends: false });
    await open(await ruebenratz("throw 1", "dice 1"), LOUD);
    await click(card(1));
    await pass(20_000, 1000);
    expect(words()).toContain("Ben, your turn");
    expect(spoken).toContain("local: 1");
  });
});
