import { Drawing, type Placement } from "./Drawing";
import { ORANGE, WHITE } from "./palette";

/** A glove that points up; the fingertip is at (40, 4). */
export function Hand(place: Placement) {
  return (
    <Drawing {...place}>
      <g stroke-width="4.5">
        <path
          d="M32 56V13a8 8 0 0 1 16 0v24c5-5 13-3 14 3 5-4 12-1 13 5 6-2 11 1 11 8 0 14-3 24-10 31H38C28 77 20 68 14 57c-4-9 8-14 18-1z"
          fill={WHITE}
        />
        <path d="M48 37v13M62 40v11M75 45v8" stroke-width="3.5" />
        <rect x="34" y="82" width="46" height="14" rx="6" fill={ORANGE} />
      </g>
    </Drawing>
  );
}
