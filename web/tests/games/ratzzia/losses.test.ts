import { expect, test } from "vitest";
import type { Seat } from "../../../src/games/contract";
import { marksOf } from "../../../src/games/ratzzia/recent/marks";
import type { Event, View } from "../../../src/games/ratzzia/view";
import { lossText } from "../../../src/games/ratzzia/words";

test("every loss since a family's last turn is told with its amount", () => {
  const view = { players: 3, food: [0, 0, 0] } as View;
  const turn = (seat: number, ...events: object[]) => {
    return { seat, scenes: events.map((event) => ({ view, event: { seat, ...event } as Event })) };
  };
  const turns = [
    turn(1, { type: "steal", victim: 0, amount: 8 }, { type: "pass", direction: "left", amounts: [4, 5, 1] }),
    turn(2, { type: "candy", source: 0 }, { type: "steal", victim: 0, amount: 3 }),
    turn(0),
  ];
  const seats = ["Mia", "Opa", "Ben"].map((name) => ({ name }) as Seat);
  const [mia, opa, ben] = marksOf(turns, 3).fortunes.map((fortune) => lossText(fortune, seats));
  expect(mia).toBe("Lost: 11 food to Opa and Ben, 3 food to the Accountant and a candy die to Ben.");
  expect([opa, ben]).toEqual(["Lost: 1 food to the Accountant.", ""]);
});
