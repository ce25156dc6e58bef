import { h } from "preact";
import type { Placement } from "../../art/Drawing";
import type { GameModule } from "../../table/contract";
import { Cover, Mouse, Sack } from "./art";
import { Board } from "./Board";
import { duration } from "./timing";
import { tutorial } from "./tutorial";
import type { Event, View } from "./view";
import { describe, describeMove } from "./words";

const ratzzia: GameModule<View, Event> = {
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
  describeMove,
  tutorial,
};

export default ratzzia;
