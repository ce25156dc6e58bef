import { settings } from "../../app/settings";
import { Carrot } from "../../art/Carrot";
import { Rabbit } from "../../art/Rabbit";
import { t } from "../../i18n";
import type { GameModule } from "../contract";
import { Cover } from "./art/Cover";
import { Board } from "./Board";
import { SQUARES } from "./board/squares";
import { type Length, options } from "./options";
import { tell } from "./recent/lines";
import { Settings } from "./Settings";
import { duration } from "./timing";
import { tutorial } from "./tutorial";
import type { Event, View } from "./view";
import { describe, describeMove } from "./words";

/** The stalk goes to a card that began yellow, and has neither been turned up nor had it. */
function drawsFrom(history: readonly string[], ply: number, first?: View): number[] | null {
  if (history[ply]?.startsWith("dice ")) return [1, 2, 3];
  if (!history[ply]?.startsWith("stalk ")) return null;
  const earlier = new Set(history.slice(0, ply));
  const yellow = SQUARES.filter(
    (square) => (first?.cards[square]?.yellow ?? true) && square !== first?.stalk,
  );
  return yellow.filter((square) => !earlier.has(`flip ${square}`) && !earlier.has(`stalk ${square}`));
}

const ruebenratz: GameModule<View, Event, Length> = {
  name: "ruebenratz",
  title: "Rübenratz",
  minPlayers: 2,
  maxPlayers: 4,
  Board,
  Cover,
  Figure: Rabbit,
  ScoreIcon: () => Carrot({}),
  duration,
  describe,
  tell,
  describeMove,
  drawsFrom,
  describeDraw: (word, [square = 0]) =>
    word === "stalk" ? t("dice.stalk", { card: square + 1 }) : undefined,
  isDoneByHand: (view) => view.phase === "hop" && settings.value.countHops,
  tutorial,
  Settings,
  options,
};

export default ruebenratz;
