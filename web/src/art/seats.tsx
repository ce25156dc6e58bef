import { Drawing, type Placement } from "./Drawing";
import { INK, WHITE } from "./palette";

const MARKS = {
  heart: "M50 90C22 70 8 54 8 36a22 22 0 0 1 42-9a22 22 0 0 1 42 9c0 18-14 34-42 54z",
  star: "M50 6l13.5 28.5 31 4-22.7 21.6 5.7 30.9L50 76 22.5 91l5.7-30.9L5.5 38.5l31-4z",
  moon: "M56 8a42 42 0 1 0 34 59A35 35 0 0 1 56 8z",
  clover: "M33 40a20 20 0 1 1 34 0a20 20 0 1 1-12 30l6 23H39l6-23a20 20 0 1 1-12-30z",
  diamond: "M50 4l37 46-37 46-37-46z",
};

export interface SeatStyle {
  id: "red" | "blue" | "yellow" | "green" | "purple";
  mark: keyof typeof MARKS;
  fill: string;
  shade: string;
  tint: string;
  /** Text and pips on `fill`; at least 4.5:1. */
  on: string;
}

/** By avatar. The mark goes wherever the colour goes, for those who can't tell the colours apart. */
export const SEATS = [
  { id: "red", mark: "heart", fill: "#D63A34", shade: "#A82724", tint: "#FFD3CB", on: WHITE },
  { id: "blue", mark: "star", fill: "#2672CF", shade: "#1A559E", tint: "#CDE4FF", on: WHITE },
  { id: "yellow", mark: "moon", fill: "#FFCB2E", shade: "#E3A00F", tint: "#FFF0B8", on: INK },
  { id: "green", mark: "clover", fill: "#2A8540", shade: "#1C6330", tint: "#CFEFC8", on: WHITE },
  { id: "purple", mark: "diamond", fill: "#8B4FC7", shade: "#68369C", tint: "#E8D5FA", on: WHITE },
] as const satisfies readonly SeatStyle[];

export function seatStyle(avatar: number): SeatStyle {
  return SEATS[avatar] ?? SEATS[0];
}

/** The seat's shape alone, in its colour unless `fill` says otherwise. */
export function Mark({ avatar, fill, ...place }: Placement & { avatar: number; fill?: string }) {
  const seat = seatStyle(avatar);
  const paint = fill ?? seat.fill;
  return (
    <Drawing {...place}>
      <path d={MARKS[seat.mark]} fill={paint} stroke={paint} stroke-width="6" />
    </Drawing>
  );
}

/** The mark on a button of the seat's colour. */
export function Badge({ avatar, ...place }: Placement & { avatar: number }) {
  const seat = seatStyle(avatar);
  return (
    <Drawing {...place}>
      <circle cx="50" cy="50" r="46" fill={seat.fill} stroke-width="7" />
      <Mark avatar={avatar} fill={seat.on} x={22} y={22} size={56} />
    </Drawing>
  );
}
