import { useMemo } from "preact/hooks";
import { Hand } from "../../art/Hand";
import { Rabbit } from "../../art/Rabbit";
import type { Seat } from "../../table/contract";
import { classes } from "../../ui";
import { Stalk } from "./art/Stalk";
import { cellOf, placeOn } from "./squares";
import type { Hopping } from "./useHops";
import { seatsOn, type View } from "./view";

/** By the number of pieces on a card: their scale, then each one's shift in per cent of the card. */
const HUDDLES: { scale: number; shifts: [number, number][] }[] = [
  { scale: 0.9, shifts: [[-13, 0]] },
  {
    scale: 0.74,
    shifts: [
      [-22, 0],
      [22, 0],
    ],
  },
  {
    scale: 0.62,
    shifts: [
      [-24, -38],
      [-24, 2],
      [22, 2],
    ],
  },
  {
    scale: 0.58,
    shifts: [
      [-29, -38],
      [-20, 2],
      [14, 2],
      [29, -38],
    ],
  },
  {
    scale: 0.5,
    shifts: [
      [-24, -42],
      [-32, 2],
      [0, 2],
      [32, 2],
      [24, -42],
    ],
  },
];

function huddle(index: number, count: number) {
  const { scale = 1, shifts = [] } = HUDDLES[count - 1] ?? {};
  const [x, y] = shifts[index] ?? [0, 0];
  return { transform: `translate(${x}%, ${y}%) scale(${scale})` };
}

interface PiecesProps {
  view: View;
  seats: readonly Seat[];
  hopping: Hopping | null;
  cheering: readonly number[];
  /** For each square, how many hops lead there; 0 for none. */
  numbers: readonly number[];
  pointed: number | null;
}

function Figure({ avatar, cheer }: { avatar: number; cheer: boolean }) {
  return useMemo(() => <Rabbit avatar={avatar} mood={cheer ? "cheer" : "happy"} />, [avatar, cheer]);
}

/** Everything that stands on the cards. The cards' labels say the same, and taps pass through. */
export function Pieces({ view, seats, hopping, cheering, numbers, pointed }: PiecesProps) {
  const { rabbits, stalk } = view;
  const crowd = (square: number) => seatsOn(rabbits, square).length + (stalk === square ? 1 : 0);
  return (
    <div class="rr-pieces" aria-hidden="true">
      {stalk !== null && (
        <div key={`stalk ${stalk}`} class="rr-cell rr-stalk" style={placeOn(stalk)}>
          <div class="rr-stand" style={crowd(stalk) > 1 ? huddle(crowd(stalk) - 1, crowd(stalk)) : undefined}>
            <div class="rr-sprout">
              <Stalk />
            </div>
          </div>
        </div>
      )}
      {rabbits.map((square, seat) => {
        if (square === null) return null;
        const hop = hopping?.seat === seat ? hopping : null;
        const avatar = seats[seat]?.avatar ?? seat;
        const place = seatsOn(rabbits, square).indexOf(seat);
        const upFront = (HUDDLES[crowd(square) - 1]?.shifts[place]?.[1] ?? 0) >= 0;
        return (
          <div
            key={`rabbit ${avatar}`}
            class={classes("rr-cell rr-rabbit", hop && "rr-hopping", upFront && "rr-up-front")}
            style={{
              ...placeOn(square),
              "--hop": hop?.milliseconds === undefined ? undefined : `${hop.milliseconds}ms`,
            }}
            data-at={square}
          >
            <div class="rr-stand" style={huddle(place, crowd(square))}>
              <div
                key={hop?.number ?? 0}
                class={classes(
                  "rr-body",
                  cheering.includes(seat) && "rr-cheering",
                  seat === view.active && view.phase === "throw" && "rr-eager",
                )}
              >
                <Figure avatar={avatar} cheer={cheering.includes(seat)} />
              </div>
            </div>
          </div>
        );
      })}
      {numbers.map((number, square) => {
        const shown = hopping?.square === square ? hopping.number : number;
        return (
          shown > 0 && (
            <div
              key={`number ${placeOn(square).transform}`}
              class="rr-cell rr-counter"
              style={placeOn(square)}
            >
              <span
                class={classes("rr-number", hopping?.square === square && "rr-now")}
                style={{ "--order": number }}
              >
                {shown}
              </span>
            </div>
          )
        );
      })}
      {pointed !== null && (
        <div key={`hand ${pointed}`} class="rr-cell rr-pointer" style={placeOn(pointed)}>
          <div class={classes("rr-hand", cellOf(pointed).row === 4 && "rr-from-above")}>
            <Hand />
          </div>
        </div>
      )}
    </div>
  );
}
