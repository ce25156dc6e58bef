import { Carrot } from "../../art/Carrot";
import { Rabbit } from "../../art/Rabbit";
import type { GameModule } from "../../table/contract";
import { Cover } from "./art/Cover";
import { Board } from "./Board";
import { duration } from "./timing";
import { tutorial } from "./tutorial";
import type { Event, View } from "./view";
import { describe, describeMove } from "./words";

const ruebenratz: GameModule<View, Event> = {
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
  describeMove,
  tutorial,
};

export default ruebenratz;
