import { Drawing, Eye, type Placement } from "../../../art/Drawing";
import { INK, PAPER, PINK } from "../../../art/palette";
import type { Power } from "../view";
import { Food, Sack } from "./Food";
import { Ears, Head, Shirt, Smile, Snout } from "./Mouse";

function Annie() {
  return (
    <>
      <Shirt colour="#F4A0BE" />
      <Head fur="#E8D5C0">
        <g fill="#fff" stroke-width="2.2">
          <circle cx="39" cy="43" r="8" />
          <circle cx="61" cy="43" r="8" />
        </g>
        <Eye x={41} y={43} r={3} />
        <Eye x={63} y={43} r={3} />
        <path
          d="M33 32l10-4M67 32l-10-4M41 64l4.5-3 4.5 3 4.5-3 4.5 3M46 20l-3-8M51 20V9M56 20l4-7"
          stroke-width="2.4"
        />
        <Snout />
      </Head>
      <path d="M91 42q10 14 0 16-10-2 0-16z" fill="#9AD7F5" stroke-width="2.2" />
      <g transform="rotate(-10 50 85)">
        <rect x="38" y="73" width="24" height="24" rx="6" fill="#fff" />
        <path d="M44.5 79.5h0M50 85h0M55.5 90.5h0" stroke-width="4.5" />
        <circle cx="35" cy="84" r="5" fill="#E8D5C0" stroke-width="2.5" />
        <circle cx="65" cy="86" r="5" fill="#E8D5C0" stroke-width="2.5" />
      </g>
    </>
  );
}

function Sweet({ transform, colour }: { transform: string; colour: string }) {
  return (
    <g transform={transform} fill={colour} stroke-width="2.2">
      <path d="M-8 0l-9-7v14zM8 0l9-7v14z" />
      <circle r="9.5" />
      <path d="M-4-5q4 4 1 11M2-7q4 5 2 11" stroke="#fff" />
    </g>
  );
}

/** The glass jar, empty: the board puts the candy dice in it. */
export function Jar(placement: Placement) {
  return (
    <Drawing {...placement}>
      <path d="M28 26Q10 32 10 50v32q0 15 16 15h48q16 0 16-15V50q0-18-18-24z" fill="#DDF3F4" />
      <path d="M18 52q0-11 8-16M18 60v5" stroke="#fff" stroke-width="4.5" />
      <circle cx="50" cy="9" r="6.5" fill="#fff" />
      <rect x="22" y="13" width="56" height="14" rx="6" fill="#F2709C" />
      <path d="m35 17-3 6m15-6-3 6m15-6-3 6m15-6-3 6" stroke="#fff" stroke-width="3.5" />
    </Drawing>
  );
}

function Candy() {
  return (
    <>
      <Jar size={100} />
      <Sweet transform="translate(34 79) rotate(20)" colour="#F2709C" />
      <Sweet transform="translate(67 77) rotate(-35)" colour="#58B7A8" />
      <Sweet transform="translate(51 53) rotate(-12) scale(1.15)" colour="#F7A93B" />
    </>
  );
}

function Safeguard() {
  return (
    <>
      <Food kind="cheese" x={44} y={-8} size={38} />
      <Sack y={6} x={3} size={94} />
      <path d="M40 64v-7a10 10 0 0 1 20 0v7" stroke-width="9" />
      <path d="M40 64v-7a10 10 0 0 1 20 0v7" stroke="#D5DAE2" stroke-width="3.5" />
      <rect x="32" y="62" width="36" height="27" rx="7" fill="#FFC83D" />
      <path d="M50 73v9" stroke-width="4" />
      <circle cx="50" cy="73" r="3" fill={INK} />
    </>
  );
}

function Gobbler() {
  return (
    <>
      <path d="M12 97q-2-34 38-34t38 34z" fill="#fff" />
      <path d="M20 79h60M16 90h68" stroke-width="5" />
      <Ears fur="#9C918B" />
      <path d="M50 18q22 0 26 22 12 5 11 17-2 18-37 18T13 57q-1-12 11-17 4-22 26-22z" fill="#9C918B" />
      <ellipse cx="50" cy="61" rx="27" ry="12" fill={PAPER} opacity=".8" stroke="none" />
      <path d="M25 35q12-7 25-1 13-6 25 1 2 13-13 13l-12-4-12 4q-15 0-13-13z" fill={INK} />
      <g fill="#fff" stroke="none">
        <ellipse cx="38" cy="40" rx="6" ry="5" />
        <ellipse cx="62" cy="40" rx="6" ry="5" />
      </g>
      <Eye x={40} y={40.5} r={2.8} />
      <Eye x={64} y={40.5} r={2.8} />
      <path d="M34 58q16 20 32 0-16 5-32 0z" fill="#8E2F35" stroke-width="2.2" />
      <path d="M46 61v5h8v-5z" fill="#fff" stroke-width="1.6" />
      <ellipse cx="50" cy="53" rx="5.5" ry="4" fill={PINK} stroke-width="2.2" />
      <Food kind="cheese" x={54} y={58} size={44} />
    </>
  );
}

function Accountant() {
  return (
    <>
      <Shirt colour="#6C8FB8" />
      <Head fur="#CDBBA7">
        <g fill="#EAF7FB" stroke-width="2.5">
          <circle cx="38.5" cy="44" r="8.5" />
          <circle cx="61.5" cy="44" r="8.5" />
          <path d="M47 43h6" />
        </g>
        <Eye x={39} y={45} r={3} />
        <Eye x={61} y={45} r={3} />
        <Smile />
        <Snout />
      </Head>
      <path d="M31 22q19-9 38 0l7 12q-26-8-52 0z" fill="#4FA56B" />
      <path d="M6 86l16-12v7h56v-7l16 12-16 12v-7H22v7z" fill="#FFD35C" />
    </>
  );
}

const PICTURES = {
  annie: Annie,
  candy: Candy,
  safeguard: Safeguard,
  gobbler: Gobbler,
  accountant: Accountant,
};

export function PowerPicture({ power, ...placement }: Placement & { power: Power }) {
  const Picture = PICTURES[power];
  return (
    <Drawing {...placement}>
      <Picture />
    </Drawing>
  );
}
