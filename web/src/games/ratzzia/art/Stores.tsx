/** The pantry's stores. None of them is a piece of the game. */
import { Drawing, Shine } from "../../../art/Drawing";
import { GREEN, INK, PAPER, RED } from "../../../art/palette";
import { Cord } from "./parts";

const TREATS = [
  <g key="apple">
    <path d="M50 40q0-12 5-19" stroke-width="5" />
    <path d="M54 30q8-17 25-12-6 17-25 12z" fill={GREEN} />
    <path d="M50 41C22 26 8 56 20 80q10 21 30 15 20 6 30-15c12-24-2-54-30-39z" fill={RED} />
    <Shine d="M26 62q0-12 10-14" />
  </g>,
  <g key="loaf">
    <path d="M12 97q-8 0-8-14c0-28 22-40 46-40s46 12 46 40q0 14-8 14z" fill="#E0A152" />
    <path d="M6 85h88q0 10-7 10H13q-7 0-7-10z" fill="#C98538" stroke="none" />
    <path d="M34 56q-7 6-8 16M54 52q-7 8-8 19M73 57q-6 6-7 15" stroke={PAPER} stroke-width="6" />
  </g>,
  <g key="cake">
    <path d="M22 66h56l-8 31H30z" fill="#8CCBE0" />
    <path d="m39 72 2 20m9-20v20m11-20-2 20" stroke-width="2" />
    <path
      d="M22 69c-12-3-8-19 3-19-2-14 12-19 25-19s27 5 25 19c11 0 15 16 3 19q-8 5-14 0-7 6-14 0-7 6-14 0-6 5-14 0z"
      fill="#FFD0DC"
    />
    <path d="M51 18q2-8 9-10" />
    <circle cx="50" cy="26" r="9" fill={RED} />
    <Shine d="M33 48q2-7 9-9" />
  </g>,
  <g key="pear">
    <path d="M50 24q0-9-4-15" stroke-width="5" />
    <path d="M51 19q9-13 24-6-9 13-24 6z" fill={GREEN} />
    <path d="M50 23c16 0 13 19 22 30 15 19 8 44-22 44S13 72 28 53c9-11 6-30 22-30z" fill="#C9DB5A" />
    <Shine d="M30 74q0-9 6-15" />
  </g>,
];

/** What sits on a column that has no power. */
export function Treat({ index }: { index: number }) {
  return <Drawing>{TREATS[index % TREATS.length]}</Drawing>;
}

/** The cup, engraved with the food that wins it. */
export function Cup({ goal }: { goal: number }) {
  return (
    <Drawing>
      <g fill="#FFC83D">
        <g fill="none">
          <Cord d="M24 20H9q-2 28 21 32M76 20h15q2 28-21 32" colour="#FFC83D" width={3} />
        </g>
        <path d="M44 66h12v20H44z" />
        <path d="M20 9h60v24q0 37-30 37T20 33z" />
        <rect x="29" y="84" width="42" height="14" rx="4" fill="#A8683A" />
      </g>
      <text
        x="50"
        y="48"
        fill={INK}
        stroke="none"
        font-size={goal > 99 ? 28 : 38}
        font-weight="700"
        text-anchor="middle"
      >
        {goal}
      </text>
    </Drawing>
  );
}

export function Crocks() {
  return (
    <>
      <Drawing>
        <path d="M34 48q-14 8-14 28 0 22 14 22h32q14 0 14-22 0-20-14-28z" fill="#F2B94B" />
        <path d="M28 38h44l5 17-11-4-8 6-8-6-8 6-8-6-11 4z" fill="#F1907F" />
        <ellipse cx="50" cy="76" rx="15" ry="10" fill={PAPER} stroke-width="2" />
      </Drawing>
      <Drawing>
        <path d="M42 20v16Q28 46 28 60v32q0 6 6 6h32q6 0 6-6V60q0-14-14-24V20z" fill={PAPER} />
        <path d="M28 64h44v18H28z" fill="#A5CFE3" />
        <rect x="39" y="12" width="22" height="10" rx="4" fill="#A5CFE3" />
      </Drawing>
      <Drawing>
        <path d="M76 60q20-2 16 14-3 10-16 12M24 78Q8 76 5 56q10 0 20 10" fill="#B7D6A5" />
        <circle cx="50" cy="42" r="5" fill={PAPER} />
        <path d="M32 98Q18 86 20 72q3-25 30-25t30 25q2 14-12 26z" fill="#B7D6A5" />
        <path d="M36 70h0M50 82h0M64 70h0M50 60h0" stroke={PAPER} stroke-width="8" />
      </Drawing>
    </>
  );
}

const FLAGS = ["#F1907F", "#F7CF6B", "#9FD3CB", "#F6B9D0", "#B7D6A5"];
const SWAGS = [0, 1, 2, 3];

/** Strings of flags, for the wall above short columns. */
export function Bunting() {
  return (
    <svg
      class="rz-bunting"
      viewBox="0 0 1000 60"
      aria-hidden="true"
      stroke="#A8683A"
      stroke-width="1.5"
      stroke-linejoin="round"
    >
      {SWAGS.map((swag) => (
        <g key={swag} transform={`translate(${swag * 250})`}>
          <path d="M0 0q125 50 250 0" fill="none" />
          {FLAGS.map((fill, index) => {
            const side = index - 2;
            const hang = `translate(${125 + side * 44} ${25 - side * side * 3.1}) rotate(${side * -8})`;
            return <path key={fill} d="M-14 0h28L0 28z" fill={fill} transform={hang} />;
          })}
        </g>
      ))}
    </svg>
  );
}
