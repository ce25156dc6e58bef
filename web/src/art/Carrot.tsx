import { Drawing, type Placement, Shaded, Shine } from "./Drawing";
import { GREEN, GREEN_SHADE, ORANGE, ORANGE_SHADE } from "./palette";

export function Carrot(place: Placement) {
  return (
    <Drawing {...place}>
      <g transform="rotate(32 50 50)">
        <path
          d="M48 32C36 28 28 18 30 7c11 1 18 12 18 25zM52 32c12-4 20-14 18-25-11 1-18 12-18 25z"
          fill={GREEN_SHADE}
        />
        <path d="M50 32C41 22 41 6 50-3c9 9 9 25 0 35z" fill={GREEN} />
        <Shaded
          d="M50 28c12 0 18 5 17 15-2 20-10 44-14 56q-3 6-6 0C43 87 35 63 33 43c-1-10 5-15 17-15z"
          fill={ORANGE}
          shade="M59 29c3 22-4 52-9 73l3-3c4-12 12-36 14-56 1-7-2-12-8-14z"
          shadeFill={ORANGE_SHADE}
        />
        <path d="M35 52h9M62 63h-9M41 76h7" stroke-width="2.5" />
        <Shine d="M40 43q-1-7 6-8" />
      </g>
    </Drawing>
  );
}
