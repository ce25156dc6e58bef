import { GREEN, INK, PINK } from "../../../art/palette";

const BED =
  "M16 4Q33 1 50 3T85 4Q97 5 97 18q2 16 0 32t0 33q0 13-13 14-17 2-34 0t-34 0Q3 96 3 83q-2-16 0-33t0-33Q3 6 16 4z";
const FURROWS = [17, 33, 49, 65, 81];
const SEEDLINGS = ["12 17", "88 33", "11 49", "87 16"];

/** The vegetable bed inside the ring. */
export function Patch() {
  return (
    <svg
      class="rr-bed"
      viewBox="0 0 100 100"
      aria-hidden="true"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={BED} fill="var(--rr-soil)" stroke={INK} stroke-width="0.8" />
      {FURROWS.map((y) => (
        <path key={y} d={`M9 ${y + 2}q10-3 20 0t21 0 21 0 20 0`} stroke="var(--rr-furrow)" stroke-width="4" />
      ))}
      {SEEDLINGS.map((at) => (
        <path
          key={at}
          d="M0 0C-4 0-5-3-5-5-2-5 0-3 0 0c0-4 2-6 5-6 0 3-1 6-5 6v1.5"
          fill={GREEN}
          stroke={INK}
          stroke-width="0.6"
          transform={`translate(${at})`}
        />
      ))}
      <g transform="translate(90 51)">
        <ellipse rx="3.6" ry="1.3" fill={INK} />
        <path d="M0-1c2-3 1-6-2-6" stroke={INK} stroke-width="3.8" />
        <path d="M0-1c2-3 1-6-2-6" stroke={PINK} stroke-width="2.6" />
        <path d="M-2-7.3h0" stroke={INK} stroke-width="0.8" />
      </g>
    </svg>
  );
}
