import { Drawing, type Placement, Shaded, Smile } from "../../../art/Drawing";
import { GREEN, GREEN_SHADE, ORANGE, ORANGE_SHADE } from "../../../art/palette";

const LEAF =
  "M0 0C-4-8-13-12-8-19-16-24-14-32-8-33-12-42-6-51 0-54 6-51 12-42 8-33 14-32 16-24 8-19 13-12 4-8 0 0z";
const LEAVES = [
  { tilt: -38, fill: GREEN_SHADE },
  { tilt: 38, fill: GREEN_SHADE },
  { tilt: 0, fill: GREEN },
];

/** The carrot top that the rabbits are after, peeping out of its hill. */
export function Stalk(place: Placement) {
  return (
    <Drawing {...place}>
      {LEAVES.map(({ tilt, fill }) => (
        <g key={tilt} transform={`translate(50 57) rotate(${tilt})`}>
          <path d={LEAF} fill={fill} />
          <path d="M0-4v-34" stroke-width="1.8" />
        </g>
      ))}
      <Shaded
        d="M30 88C22 60 34 52 50 52s28 8 20 36z"
        fill={ORANGE}
        shade="M62 54c5 10 4 22 1 34h7c5-19 2-30-8-34z"
        shadeFill={ORANGE_SHADE}
      />
      <Smile x={50} y={68} scale={0.95} />
      <path d="M16 96c0-9 8-13 15-11 5-4 12-3 16 0 7-4 14-3 19 0 8-3 18 1 18 11z" fill="#8A5630" />
    </Drawing>
  );
}
