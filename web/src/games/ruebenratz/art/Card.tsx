import { Drawing, type Placement } from "../../../art/Drawing";
import { ORANGE, WHITE, YELLOW } from "../../../art/palette";
import { Picture } from "./Picture";

/** A card without its picture. The yellow edge is dotted and the orange one barred, for eyes that confuse the two. */
export function CardBlank({ yellow, ...place }: Placement & { yellow: boolean }) {
  const edge = { x: 7.5, y: 7.5, width: 85, height: 85, rx: 11, pathLength: 96 };
  return (
    <Drawing {...place}>
      <rect
        x="1.5"
        y="1.5"
        width="97"
        height="97"
        rx="16"
        fill={yellow ? YELLOW : ORANGE}
        stroke-width="2.4"
      />
      {yellow ? (
        <rect {...edge} stroke={WHITE} stroke-width="3.6" stroke-dasharray="0 4" />
      ) : (
        <rect
          {...edge}
          stroke="#D4620F"
          stroke-width="9.5"
          stroke-dasharray="1.3 1.7"
          stroke-linecap="butt"
        />
      )}
      <rect
        x="13"
        y="13"
        width="74"
        height="74"
        rx="8"
        fill={yellow ? "#FFFDF6" : "#FAD3A2"}
        stroke-width="1.4"
      />
    </Drawing>
  );
}

export function Card({ picture, yellow, ...place }: Placement & { picture: number | null; yellow: boolean }) {
  return (
    <Drawing {...place}>
      <CardBlank yellow={yellow} />
      {picture !== null && <Picture picture={picture} x={16} y={16} size={68} />}
    </Drawing>
  );
}
