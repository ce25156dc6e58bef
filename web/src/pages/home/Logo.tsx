import { Carrot } from "../../art/Carrot";
import { Die } from "../../art/Die";
import { INK, ORANGE, PAPER } from "../../art/palette";

/** The four letters as pen strokes, each with its own lean. */
const LETTERS = [
  { d: "M88 78V20h15c24 0 24 31 0 31H88m16 0 18 27", colour: ORANGE, lean: "rotate(-5 104 50)" },
  { d: "M180 42v36m0-18a18 18 0 1 0-36 0 18 18 0 0 0 36 0", colour: "#FFCB2E", lean: "rotate(3 162 60)" },
  { d: "M211 24v41q0 14 15 13m-24-35h24", colour: "#7CC250", lean: "rotate(-4 212 50)" },
  { d: "M249 43h29l-29 35h31", colour: "#5DAEEE", lean: "rotate(5 264 60)" },
];

export function Logo() {
  return (
    <svg
      class="logo"
      viewBox="0 0 364 100"
      role="img"
      aria-label="Ratz"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <g transform="rotate(-8 36 54)">
        <Carrot x={0} y={16} size={72} />
      </g>
      {LETTERS.map(({ d, colour, lean }) => (
        <g key={d} transform={lean}>
          <path d={d} stroke={INK} stroke-width="22" transform="translate(0 4)" />
          <path d={d} stroke={INK} stroke-width="22" />
          <path d={d} stroke={colour} stroke-width="15" />
          <path
            d={d}
            stroke={PAPER}
            stroke-width="3"
            opacity="0.6"
            stroke-dasharray="12 400"
            transform="translate(-2 0)"
          />
        </g>
      ))}
      <g transform="rotate(14 330 60)">
        <Die face={5} x={305} y={34} size={52} />
      </g>
    </svg>
  );
}
