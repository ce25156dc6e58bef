import { Drawing, type Placement } from "../../../art/Drawing";
import type { Space } from "../view";

const PRINT = "#7D5F45";

/** Each face's pips, as strokes of no length. */
const PIPS = [
  "M50 50h0",
  "M69 31h0M31 69h0",
  "M70 30h0M50 50h0M30 70h0",
  "M32 32h0M68 32h0M32 68h0M68 68h0",
  "M30 30h0M70 30h0M50 50h0M30 70h0M70 70h0",
  "M33 28h0M67 28h0M33 50h0M67 50h0M33 72h0M67 72h0",
];

function Print({ die }: { die: Space["die"] }) {
  if (die === "=") return <path d="M32 40h36M32 61h36" stroke-width="10" />;
  if (die === "any") return <path d="M37 38c0-17 27-17 27-1 0 11-14 10-14 21m0 16v.5" stroke-width="10" />;
  return <path d={PIPS[die - 1]} stroke-width={die === 1 ? 22 : 16} />;
}

interface Props extends Placement {
  die: Space["die"];
  /** Its "=" is printed between it and its pair instead. */
  paired?: boolean;
}

/** An empty space, printed with the die that it asks for. Spaces that take any die are grey. */
export function SpaceFace({ die, paired, ...placement }: Props) {
  return (
    <Drawing {...placement}>
      <g stroke={PRINT}>
        <rect
          x="6"
          y="6"
          width="88"
          height="88"
          rx="19"
          fill={die === "any" ? "#E2E0DE" : "#FFFCF4"}
          stroke-dasharray="9 8.7"
          stroke-width="3.5"
        />
        <Print die={paired && die === "=" ? "any" : die} />
      </g>
    </Drawing>
  );
}
