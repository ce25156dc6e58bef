import { Shaded, Shine, Smile } from "../../../art/Drawing";
import {
  BLUE,
  BROWN,
  GREEN,
  GREEN_SHADE,
  HONEY,
  ORANGE,
  PAPER,
  PURPLE,
  RED,
  RED_SHADE,
  SKY,
  WHITE,
  YELLOW,
  YELLOW_SHADE,
} from "../../../art/palette";

function turns(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `rotate(${(360 * index) / count})`);
}

export function Sun() {
  return (
    <>
      <g transform="translate(50 50)">
        {turns(10).map((turn) => (
          <path key={turn} d="M-9-26L0-45l9 19z" fill={ORANGE} transform={turn} />
        ))}
      </g>
      <Shaded
        d="M50 21a29 29 0 1 0 .1 0z"
        fill={YELLOW}
        shade="M72 31c4 26-16 44-41 41 28 22 62-12 41-41z"
        shadeFill={YELLOW_SHADE}
      />
      <Smile x={50} y={48} scale={1.15} />
    </>
  );
}

export function Apple() {
  return (
    <>
      <path d="M50 30q0-13-7-20" stroke-width="4.5" />
      <path d="M52 22C54 8 68 5 79 8c-3 14-16 18-27 14z" fill={GREEN} />
      <Shaded
        d="M50 31c18-12 39-2 38 23-1 22-18 44-38 36-20 8-37-14-38-36-1-25 20-35 38-23z"
        fill={RED}
        shade="M78 31c4 26-6 50-28 59 20 8 37-14 38-36 0-11-4-19-10-23z"
        shadeFill={RED_SHADE}
      />
      <Shine d="M21 52q0-13 12-16" />
      <Smile x={50} y={57} scale={1.2} />
    </>
  );
}

export function Flower() {
  return (
    <>
      <path d="M50 60v34" stroke-width="9" />
      <path
        d="M48 91C34 93 22 86 20 74c14-2 25 5 28 17zM52 91c14 2 26-5 28-17-14-2-25 5-28 17z"
        fill={GREEN}
      />
      <path d="M50 60v34" stroke={GREEN_SHADE} stroke-width="3.5" />
      <g transform="translate(50 38)">
        {turns(6).map((turn) => (
          <circle key={turn} cx="21" r="12.5" fill="#FF8DB3" transform={turn} />
        ))}
        <circle r="16" fill={YELLOW} />
      </g>
      <Smile x={50} y={36} scale={0.75} />
    </>
  );
}

export function House() {
  return (
    <>
      <path d="M66 30V13h12v28" fill={BROWN} />
      <Shaded d="M19 48h62v42H19z" fill="#FFE7B3" shade="M19 48h62v9H19z" shadeFill="#EFC982" />
      <Shaded d="M7 50L50 10l43 40z" fill={RED} shade="M50 10l43 40H74z" shadeFill={RED_SHADE} />
      <circle cx="50" cy="35" r="6.5" fill={SKY} />
      <path d="M28 90V71a9 9 0 0 1 18 0v19z" fill={BLUE} />
      <path d="M55 61h18v17H55z" fill={SKY} />
      <path d="M64 61v17M55 69.5h18M41 77v1" stroke-width="2.4" />
      <path d="M72 91c-3-11 7-14 11-9 8-3 13 4 10 9z" fill={GREEN} />
    </>
  );
}

const TOADSTOOL_SPOTS = [
  [28, 36, 6.5],
  [50, 24, 6.5],
  [73, 38, 7],
  [50, 44, 4.5],
];

export function Mushroom() {
  return (
    <>
      <Shaded
        d="M35 52c-2 14-7 24-6 32 2 11 40 11 42 0 1-8-4-18-6-32z"
        fill={PAPER}
        shade="M35 52l-2 10h34l-2-10z"
        shadeFill="#EBD3AB"
      />
      <Shaded
        d="M8 48C10-2 90-2 92 48c0 12-84 12-84 0z"
        fill={RED}
        shade="M72 16c12 16 12 30-2 40 12-1 22-4 22-8-1-15-9-26-20-32z"
        shadeFill={RED_SHADE}
      />
      {TOADSTOOL_SPOTS.map(([x, y, r]) => (
        <circle key={y} cx={x} cy={y} r={r} fill={WHITE} stroke="none" />
      ))}
      <Smile x={50} y={73} scale={0.9} />
    </>
  );
}

export function Tree() {
  return (
    <>
      <path d="M42 60c1 14 0 24-8 32h32c-8-8-9-18-8-32z" fill={BROWN} />
      <Shaded
        d="M26 28C22 8 44 2 53 12c14-10 30 4 25 17 18 6 15 32-4 32-4 12-18 12-24 6-8 8-22 4-24-6C6 62 4 32 26 28z"
        fill={GREEN}
        shade="M88 39C76 58 44 62 14 55q5 6 12 6c2 10 16 14 24 6 6 6 20 6 24-6 12 0 18-12 14-22z"
        shadeFill={GREEN_SHADE}
      />
      <Shine d="M33 24q0-9 10-9" />
      <Smile x={50} y={38} scale={1.1} />
    </>
  );
}

export function Boat() {
  return (
    <>
      <path d="M52 7l17 5-17 6" fill={RED} stroke-width="2.4" />
      <path d="M52 66V7" />
      <path d="M52 20c18 10 28 24 31 39H52z" fill={WHITE} />
      <path d="M45 24L18 59h27z" fill={YELLOW} />
      <Shaded
        d="M9 66h82c-3 14-10 22-20 22H29c-10 0-17-8-20-22z"
        fill="#2E7CC9"
        shade="M9 66h82l-2 7H11z"
        shadeFill={WHITE}
      />
      <path
        d="M6 88q7 7 15 0 7 7 15 0 7 7 14 0 7 7 15 0 7 7 14 0 7 7 15 0"
        stroke="#7CC4F0"
        stroke-width="5"
      />
    </>
  );
}

export function Umbrella() {
  return (
    <>
      <path d="M50 14V7" stroke-width="4.5" />
      <path d="M50 48v34c0 14-18 14-18 1" stroke-width="9" />
      <path d="M50 48v34c0 14-18 14-18 1" stroke={HONEY} stroke-width="3.5" />
      <path d="M7 55C8 0 92 0 93 55q-13-10-27 0-16-11-32 0-14-10-27 0z" fill={PURPLE} />
      <path d="M50 14c12 8 16 24 16 41q-16-11-32 0c0-17 4-33 16-41z" fill="#E3CCFA" />
      <Shine d="M17 39q4-11 14-16" />
      <path
        d="M76 64c-9 12 9 12 0 0zM86 77c-9 12 9 12 0 0zM16 65c-9 12 9 12 0 0z"
        fill={BLUE}
        stroke={BLUE}
      />
    </>
  );
}
