import type { ComponentChildren } from "preact";
import { Drawing, Eye, type Placement } from "../../../art/Drawing";
import { INK, PAPER, PINK } from "../../../art/palette";
import { Mark, seatStyle } from "../../../art/seats";
import { Cord } from "./parts";

export function Ears({ fur }: { fur: string }) {
  return (
    <>
      <circle cx="21" cy="24" r="18" fill={fur} />
      <circle cx="79" cy="24" r="18" fill={fur} />
      <g fill={PINK} stroke="none">
        <circle cx="22" cy="25" r="11.5" />
        <circle cx="78" cy="25" r="11.5" />
      </g>
    </>
  );
}

export function Snout() {
  return (
    <>
      <path d="M32 55 15 52M33 60 17 64M68 55 85 52M67 60 83 64" stroke-width="1.8" />
      <ellipse cx="50" cy="54" rx="4.6" ry="3.5" fill="#EE7784" stroke-width="2.2" />
    </>
  );
}

export function Smile() {
  return (
    <g stroke-width="2">
      <path d="M46.5 62v5h7v-5l-3.5-2z" fill="#fff" />
      <path d="M41 59.5q5 5 9-1 4 6 9 1" />
    </g>
  );
}

/** Ears and a blank head; the children are its face. */
export function Head({ fur, children }: { fur: string; children: ComponentChildren }) {
  return (
    <>
      <Ears fur={fur} />
      <path d="M50 20c17 0 27 13 27 27 0 14-15 25-27 25S23 61 23 47c0-14 10-27 27-27z" fill={fur} />
      <g stroke="none">
        <ellipse cx="50" cy="59.5" rx="14" ry="10.5" fill={PAPER} opacity=".8" />
        <circle cx="32" cy="53" r="5" fill={PINK} opacity=".8" />
        <circle cx="68" cy="53" r="5" fill={PINK} opacity=".8" />
      </g>
      {children}
    </>
  );
}

export function Shirt({ colour }: { colour: string }) {
  return <path d="M25 97c-2-22 9-34 25-34s27 12 25 34z" fill={colour} />;
}

const FURS = ["#D9B08C", "#BFC3CE", "#F3E9DC", "#B98D68", "#A9A1AE"];

/** Each family has its own headgear, so that none is known by colour alone. */
const HATS = [
  <g key="bow">
    <path d="M50 19 35 9q-5 10 0 19zM50 19 65 9q5 10 0 19z" />
    <circle cx="50" cy="19" r="4.5" />
  </g>,
  <g key="sailor">
    <path d="M35 22q0-15 15-15t15 15z" fill="#fff" />
    <path d="M31 17q19 6 38 0l-3 11q-16 4-32 0z" />
  </g>,
  <g key="nightcap">
    <path d="M33 27Q36 2 56 3q12 1 15 9l-10 1 6 14z" />
    <path d="M31 24q19-6 38 0v7q-19-6-38 0z" fill="#fff" />
    <circle cx="73" cy="13" r="5" fill="#fff" />
  </g>,
  <g key="feather">
    <path d="M58 18Q60 3 73 1q0 13-15 17z" fill="#F08A2C" stroke-width="2.5" />
    <path d="M34 25 44 7l11 2 11 16z" />
    <path d="M28 29q22-14 44-2-22 4-44 2z" />
  </g>,
  <g key="top hat">
    <path d="M39 24 36 4q14-4 28 0l-3 20z" />
    <path d="M38 17h24l-1 7H39z" fill="#FFD35C" stroke-width="2.5" />
    <rect x="31" y="23" width="38" height="6" rx="3" />
  </g>,
];

/** The head of a mouse family, dressed in the colour and mark of its avatar. */
export function Mouse({ avatar, mood, ...placement }: Placement & { avatar: number; mood?: "cheer" }) {
  const cheering = mood === "cheer";
  const fur = FURS[avatar] ?? PAPER;
  const { fill: colour, on } = seatStyle(avatar);
  return (
    <Drawing {...placement}>
      <Cord d="M72 91q21 3 20-12-1-7-7-6" colour={PINK} width={2.5} />
      {cheering && <Cord d="M32 78 12 68M68 78l20-10" colour={colour} width={7} />}
      <Shirt colour={colour} />
      <path d="M66 70q8 9 7.5 25.5H67q3-14-1-25.5z" fill={INK} opacity=".15" stroke="none" />
      <Mark avatar={avatar} fill={on} x={40.5} y={75} size={19} />
      <Head fur={fur}>
        {cheering ? (
          <path d="M34 46q5-8 10 0M56 46q5-8 10 0" />
        ) : (
          <>
            <Eye x={39} y={44} r={4} /> <Eye x={61} y={44} r={4} />
          </>
        )}
        <Smile />
        <Snout />
      </Head>
      <g fill={fur} stroke-width="2.5">
        <circle cx={cheering ? 10 : 28} cy={cheering ? 66 : 82} r="5.5" />{" "}
        <circle cx={cheering ? 90 : 72} cy={cheering ? 66 : 82} r="5.5" />
      </g>
      <g fill={colour}>{HATS[avatar]}</g>
    </Drawing>
  );
}
