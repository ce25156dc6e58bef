import { h } from "preact";
import type { Placement } from "../../art/Drawing";
import type { GameModule } from "../contract";
import { Cover, Mouse, Sack } from "./art";
import { Board } from "./Board";
import { type BoardChoice, options } from "./options";
import { tell } from "./recent/lines";
import { USUAL_GOAL } from "./savedBoards";
import { duration } from "./timing";
import { tutorial } from "./tutorial";
import type { Event, View } from "./view";
import { columnName, describe, describeMove, describePlan } from "./words";
import "./styles/pages.css";

const ratzzia: GameModule<View, Event, BoardChoice> = {
  name: "ratzzia",
  title: "Ratzzia",
  minPlayers: 2,
  maxPlayers: 5,
  Board,
  Cover,
  Figure: Mouse,
  ScoreIcon: () => h<Placement>(Sack, {}),
  duration,
  describe,
  tell,
  describeMove,
  describePlan,
  needsComparing: (...plans) => !plans.some(([move = ""]) => /^(re)?roll/.test(move)),
  columnName,
  drawsFrom: (history, ply) => (history[ply]?.startsWith("dice ") ? [1, 2, 3, 4, 5, 6] : null),
  usual: { goal: USUAL_GOAL },
  tutorial,
  options,
  pages: { boards: () => import("./editor"), board: () => import("./editor/Received") },
};

export default ratzzia;
