import { Cheek, Drawing, Eye, type Placement, Shaded } from "./Drawing";
import { INK, PINK, WHITE } from "./palette";
import { Mark, seatStyle } from "./seats";

const EAR = "M0 0C-8-7-10-27-3-32 6-36 10-10 5 0z";
const EAR_LINING = "M1.5-5C-3-10-5-23-1.5-26 3-27 5-12 1.5-5z";
const HEAD = "M50 27c14 0 22 9 24 20 2 12-10 18-24 18s-26-6-24-18c2-11 10-20 24-20z";
const BODY = "M36 60c-6 7-9 16-8 24 1 8 10 10 22 10s21-2 22-10c1-8-2-17-8-24z";

/** Each rabbit has its own fur and its own way of holding its ears. */
const LOOKS = [
  { fur: "#FFFDF8", shade: "#F1E0CE", ears: [-12, 14] },
  { fur: "#D3D6DE", shade: "#B6BAC8", ears: [-6, 52] },
  { fur: "#D9A066", shade: "#C08448", ears: [-30, 30] },
  { fur: "#F7DDB0", shade: "#E6C088", ears: [-55, 6] },
  { fur: "#B79A8A", shade: "#9E7F6E", ears: [-62, 62] },
] as const;

type Mood = "happy" | "cheer";

function Ear({ x, tilt, fur }: { x: number; tilt: number; fur: string }) {
  return (
    <g transform={`translate(${x} 34) rotate(${tilt}) scale(${x < 50 ? 1 : -1} 1)`}>
      <path d={EAR} fill={fur} />
      <path d={EAR_LINING} fill={PINK} stroke="none" />
    </g>
  );
}

function Face({ mood }: { mood: Mood }) {
  return (
    <g stroke-width="2">
      <Cheek x={34} y={53} />
      <Cheek x={66} y={53} />
      {mood === "cheer" ? (
        <>
          <path d="M37 46q3.5-5 7 0M56 46q3.5-5 7 0" stroke-width="2.6" />
          <path d="M44.5 54.5h11q-1 7.5-5.5 7.5t-5.5-7.5z" fill="#C2453F" />
        </>
      ) : (
        <>
          <Eye x={40.5} y={45} r={3.2} />
          <Eye x={59.5} y={45} r={3.2} />
          <path d="M47.3 55.5v4h5.4v-4" fill={WHITE} stroke-width="1.5" />
          <path d="M44 54.5q3.5 3 6-1.5 2.5 4.5 6 1.5" />
        </>
      )}
      <path d="M47 49.5h6l-3 3.2z" fill="#F27D8E" stroke={INK} stroke-width="1.5" />
    </g>
  );
}

/** A sitting rabbit in a jumper with its seat's colour and mark. */
export function Rabbit({ avatar, mood = "happy", ...place }: Placement & { avatar: number; mood?: Mood }) {
  const seat = seatStyle(avatar);
  const { fur, shade, ears } = LOOKS[avatar] ?? LOOKS[0];
  const [pawY, pawTilt, pawX] = mood === "cheer" ? [60, 130, 24] : [73, 25, 28];
  return (
    <Drawing {...place}>
      <Ear x={40} tilt={ears[0]} fur={fur} />
      <Ear x={60} tilt={ears[1]} fur={fur} />
      <circle cx="75" cy="85" r="6.5" fill={WHITE} />
      <ellipse rx="5" ry="8.5" fill={fur} transform={`translate(${pawX} ${pawY}) rotate(${pawTilt})`} />
      <ellipse
        rx="5"
        ry="8.5"
        fill={fur}
        transform={`translate(${100 - pawX} ${pawY}) rotate(${-pawTilt})`}
      />
      <Shaded
        d={BODY}
        fill={seat.fill}
        shadeFill={seat.shade}
        shade="M60 62c8 12 9 26-4 32 9-1 15-3 16-10 1-8-2-17-8-24z"
      />
      <Mark avatar={avatar} fill={seat.on} x={40} y={68.5} size={20} />
      <ellipse cx="35" cy="93" rx="9.5" ry="5" fill={fur} />
      <ellipse cx="65" cy="93" rx="9.5" ry="5" fill={fur} />
      <Shaded
        d={HEAD}
        fill={fur}
        shadeFill={shade}
        shade="M67 33c6 18-2 28-25 31.5 20 2 34-4 32-17.5-1-5-3-10-7-14z"
      />
      <Face mood={mood} />
    </Drawing>
  );
}
