import { Cheek, Eye, Shaded, Shine, Smile } from "../../../art/Drawing";
import {
  BLUE,
  BROWN,
  GREEN,
  GREEN_SHADE,
  HONEY,
  INK,
  ORANGE,
  ORANGE_SHADE,
  PINK,
  PURPLE,
  RED,
  RED_SHADE,
  SKY,
  WHITE,
  YELLOW,
  YELLOW_SHADE,
} from "../../../art/palette";

export function Snail() {
  return (
    <>
      <path d="M73 36l-4-16M84 36l5-15" />
      <circle cx="68" cy="17" r="4" fill={HONEY} />
      <circle cx="90" cy="18" r="4" fill={HONEY} />
      <path d="M5 85c8-10 20-12 34-12h22c4-8 1-16 2-25 2-19 31-19 31 1 0 20-2 37-24 37z" fill="#F6DDA4" />
      <Shaded
        d="M36 23a28 27 0 1 0 .1 0z"
        fill="#C9793F"
        shade="M10 60c14 13 44 8 53-16 5 30-40 48-53 16z"
        shadeFill="#AC5F2D"
      />
      <path d="M36 51c5 1 5-8-1-8-11 0-11 18 1 18 21 0 21-28-1-28-22 0-24 36-2 44" />
      <Eye x={73} y={47} />
      <Eye x={86} y={47} />
      <Cheek x={70} y={55} r={3.5} />
      <path d="M76 55q4 4 8 0" stroke-width="2.4" />
    </>
  );
}

export function Fish() {
  return (
    <>
      <path d="M28 54L7 34q6 20 0 40zM40 34q4-20 24-14l4 12M44 74q2 14 16 12l2-12" fill="#2E7CC9" />
      <Shaded
        d="M21 54c14-32 58-36 73 0-15 33-59 30-73 0z"
        fill={BLUE}
        shade="M24 59c22 10 48 10 69-3-17 31-54 27-69 3z"
        shadeFill={SKY}
      />
      <path d="M62 33q-9 20 0 42M41 44q-5 4 0 9M35 52q-4 4 0 7M51 50q-5 5 0 10" stroke-width="2.4" />
      <Eye x={75} y={48} r={4} />
      <Cheek x={71} y={58} />
      <path d="M81 59q4 3 9-1" stroke-width="2.4" />
      <circle cx="88" cy="25" r="4.5" fill={SKY} stroke-width="2" />
      <circle cx="80" cy="12" r="3" fill={SKY} stroke-width="2" />
    </>
  );
}

function Wing() {
  return (
    <>
      <path d="M47 56C26 50 8 66 15 81c8 14 28 2 33-16z" fill={PINK} />
      <path d="M47 46C38 20 10 10 6 30c-3 20 18 30 41 28z" fill={PURPLE} />
      <circle cx="22" cy="36" r="7" fill={YELLOW} stroke-width="2" />
      <circle cx="28" cy="72" r="4.5" fill={WHITE} stroke-width="2" />
    </>
  );
}

export function Butterfly() {
  return (
    <>
      <Wing />
      <g transform="matrix(-1 0 0 1 100 0)">
        <Wing />
      </g>
      <path d="M47 26q-1-12-9-15M53 26q1-12 9-15" />
      <rect x="44" y="40" width="12" height="42" rx="6" fill={HONEY} />
      <circle cx="50" cy="35" r="11.5" fill="#F6DDA4" />
      <Smile x={50} y={34} scale={0.58} />
    </>
  );
}

export function Frog() {
  return (
    <>
      <path d="M30 84C6 84 4 54 28 64M70 84c24 0 26-30 2-20" fill={GREEN_SHADE} />
      <ellipse cx="50" cy="70" rx="23" ry="19" fill={GREEN} />
      <ellipse cx="50" cy="74" rx="12" ry="12" fill="#E4F3B5" stroke="none" />
      <path d="M20 91q2-10 14-8 10 0 9 8zM80 91q-2-10-14-8-10 0-9 8z" fill={GREEN} />
      <path d="M20 32C10 8 44 2 45 24h10C56 2 90 8 80 32c14 20-4 31-30 31S6 52 20 32z" fill={GREEN} />
      <g fill={WHITE} stroke="none">
        <circle cx="31.5" cy="24" r="8" />
        <circle cx="68.5" cy="24" r="8" />
      </g>
      <Eye x={32.5} y={24.5} r={4} />
      <Eye x={67.5} y={24.5} r={4} />
      <Cheek x={25} y={45} r={5} />
      <Cheek x={75} y={45} r={5} />
      <path d="M34 43q16 15 32 0" />
    </>
  );
}

export function Duck() {
  return (
    <>
      <path d="M78 28q8 3 17 1-1 13-18 11z" fill={ORANGE} />
      <Shaded
        d="M49 48C34 28 50 10 64 12c20 2 22 26 10 37 16 14 8 37-20 37H38C16 86 6 66 8 44c12 10 28 10 41 4z"
        fill={YELLOW}
        shade="M13 70c20 10 52 10 68-4-1 12-10 20-27 20H38c-12 0-20-6-25-16z"
        shadeFill={YELLOW_SHADE}
      />
      <path d="M28 61c4 16 28 16 30 0" />
      <Eye x={67} y={28} r={3.5} />
      <Cheek x={63} y={38} />
      <path d="M6 88q7 7 15 0 7 7 15 0 7 7 14 0 7 7 15 0 7 7 14 0 7 7 15 0" stroke={BLUE} stroke-width="5" />
    </>
  );
}

const SPOTS = [
  [32, 55, 6],
  [68, 55, 6],
  [38, 76, 5.5],
  [62, 76, 5.5],
  [23, 68, 3.5],
  [77, 68, 3.5],
];

export function Ladybird() {
  return (
    <>
      <path d="M21 46l-11-6M16 62H6M22 78l-10 7M79 46l11-6M84 62h10M78 78l10 7M43 18q-2-9-10-10M57 18q2-9 10-10" />
      <Shaded
        d="M50 29a34 32 0 1 0 .1 0z"
        fill={RED}
        shade="M76 41c4 30-16 46-44 47 34 18 68-20 44-47z"
        shadeFill={RED_SHADE}
      />
      <path d="M50 40v53" />
      {SPOTS.map(([x, y, r]) => (
        <circle key={x} cx={x} cy={y} r={r} fill={INK} stroke="none" />
      ))}
      <ellipse cx="50" cy="31" rx="19" ry="15" fill={INK} />
      <g fill={WHITE} stroke="none">
        <circle cx="42" cy="28" r="5.5" />
        <circle cx="58" cy="28" r="5.5" />
      </g>
      <Eye x={42.5} y={28.5} r={2.6} />
      <Eye x={57.5} y={28.5} r={2.6} />
      <path d="M45 37q5 4 10 0" stroke={WHITE} stroke-width="2.2" />
    </>
  );
}

export function Owl() {
  return (
    <>
      <path d="M22 44C6 54 8 74 22 80M78 44c16 10 14 30 0 36" fill="#7E4B28" />
      <path
        d="M22 9l16 9q12-4 24 0l16-9c4 22 3 36 2 52-1 20-14 28-30 28s-29-8-30-28c-1-16-2-30 2-52z"
        fill={BROWN}
      />
      <ellipse cx="50" cy="71" rx="19" ry="15" fill="#F6DDA4" stroke="none" />
      <path
        d="M36 67q4.7 6 9.3 0 4.7 6 9.4 0 4.6 6 9.3 0M41 76q4.5 6 9 0 4.5 6 9 0"
        stroke={BROWN}
        stroke-width="2.2"
      />
      <circle cx="37" cy="38" r="13" fill={WHITE} />
      <circle cx="63" cy="38" r="13" fill={WHITE} />
      <Eye x={38.5} y={38} r={5.2} />
      <Eye x={61.5} y={38} r={5.2} />
      <path d="M44 48q6-5 12 0l-6 10z" fill={ORANGE} stroke-width="2.4" />
      <path d="M33 93q6-14 13 0zM54 93q7-14 13 0z" fill={ORANGE_SHADE} stroke-width="2.4" />
    </>
  );
}

export function Pig() {
  return (
    <>
      <path d="M18 42Q4 24 12 13q18-1 28 12M82 42q14-18 6-29-18-1-28 12" fill="#F58FA3" />
      <Shaded
        d="M50 20a39 35 0 1 0 .1 0z"
        fill="#FFBFC8"
        shade="M83 37c2 30-24 50-56 46 36 22 78-10 56-46z"
        shadeFill="#F9A3B3"
      />
      <Eye x={34} y={47} r={4} />
      <Eye x={66} y={47} r={4} />
      <Cheek x={24} y={61} r={6} />
      <Cheek x={76} y={61} r={6} />
      <ellipse cx="50" cy="61" rx="15" ry="11" fill="#F58FA3" />
      <path d="M44.5 59v4M55.5 59v4" stroke-width="4.5" />
      <path d="M43 78q7 5 14 0" stroke-width="2.4" />
      <Shine d="M26 36q6-7 14-9" />
    </>
  );
}
