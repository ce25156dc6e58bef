// Generated from each game's GameSpec. Don't edit it by hand.

import type { GameName } from "../transport/wire";

export interface HouseRule {
  name: string;
  kind: "number" | "switch" | "number per seat";
  choices: number[];
  usual: number | null;
  on_board: boolean;
}

export const HOUSE_RULES: Record<GameName, HouseRule[]> = {
  "ruebenratz": [
    {
      "name": "carrots",
      "kind": "number",
      "choices": [
        5,
        9,
        15
      ],
      "usual": 15,
      "on_board": false
    },
    {
      "name": "head_start",
      "kind": "number per seat",
      "choices": [],
      "usual": null,
      "on_board": false
    }
  ],
  "ratzzia": [
    {
      "name": "head_start",
      "kind": "number per seat",
      "choices": [],
      "usual": null,
      "on_board": false
    },
    {
      "name": "goal",
      "kind": "number",
      "choices": [
        10,
        15,
        20,
        25,
        30,
        40,
        50
      ],
      "usual": null,
      "on_board": true
    },
    {
      "name": "nudge",
      "kind": "switch",
      "choices": [],
      "usual": null,
      "on_board": true
    }
  ]
};
