import { Drawing, type Placement } from "../../../art/Drawing";
import { PINK, RED, WHITE } from "../../../art/palette";

/** A paw held up on a stop sign. */
export function Paw(place: Placement) {
  return (
    <Drawing {...place}>
      <path d="M31 4h38l27 27v38L69 96H31L4 69V31z" fill={RED} stroke-width="5" />
      <path
        d="M36 84V68C20 58 18 36 32 34c0-18 16-20 18-12 4-8 20-6 18 12 14 2 12 24-4 34v16z"
        fill={WHITE}
      />
      <g fill={PINK} stroke="none">
        <ellipse cx="50" cy="56" rx="10" ry="8" />
        <circle cx="34" cy="45" r="4.5" />
        <circle cx="43" cy="35" r="4.5" />
        <circle cx="57" cy="35" r="4.5" />
        <circle cx="66" cy="45" r="4.5" />
      </g>
    </Drawing>
  );
}
