import { Carrot } from "../../../art/Carrot";
import { HONEY, INK, PAPER } from "../../../art/palette";

/** Where each carrot lies, the last to go first: three rows of five, fanned out. */
const SPOTS = [2, 1, 0].flatMap((row) =>
  [0, -1, 1, -2, 2].map((place) => ({
    x: 100 + place * (21 + 2 * row) + (row === 1 ? 6 : -2),
    y: 34 + 19 * row + 3 * Math.abs(place) * (2 - row),
    tilt: -32 + place * (15 - 3 * row) + (row === 1 ? 7 : 0),
  })),
);

/** The basket with the carrots that are still to be won. */
export function Pile({ count }: { count: number }) {
  return (
    <svg
      viewBox="0 0 200 140"
      width="100%"
      height="100%"
      aria-hidden="true"
      stroke={INK}
      stroke-width="2.5"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      <ellipse cx="100" cy="132" rx="74" ry="7" fill={INK} opacity="0.25" stroke="none" />
      <ellipse cx="100" cy="86" rx="72" ry="12" fill="#7A4A24" />
      {SPOTS.slice(0, count)
        .reverse()
        .map(({ x, y, tilt }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) rotate(${tilt})`}>
            <Carrot x={-31} y={-31} size={62} />
          </g>
        ))}
      <path d="M30 92l10 32q2 8 12 9 48 4 96 0 10-1 12-9l10-32z" fill={HONEY} />
      <path d="M35 108q65 11 130 0M39 121q61 9 122 0" fill="none" stroke="#B9803A" />
      <path d="M52 100l4 31M74 102l2 30M126 102l-2 30M148 100l-4 31" stroke="#B9803A" />
      <path d="M28 84q72 16 144 0c7 0 7 10 0 12q-72 16-144 0c-7-2-7-12 0-12z" fill="#F2C988" />
      <rect x="81" y="100" width="38" height="28" rx="9" fill={PAPER} />
      <text x="100" y="122" text-anchor="middle" font-size="22" font-weight="600" fill={INK} stroke="none">
        {count}
      </text>
    </svg>
  );
}
