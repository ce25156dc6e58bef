/** Strokes on a 24 × 24 grid. A dot is a line of no length. */
const STROKES = {
  back: "M20 12H5m6-7-7 7 7 7",
  next: "M4 12h15m-6-7 7 7-7 7",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  down: "m5 9 7 7 7-7",
  first: "M6 5v14M18 5l-7 7 7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  play: "M8 5v14l11-7z",
  pause: "M7 5h2v14H7zm8 0h2v14h-2z",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 13 5 5 9-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6h16M4 12h16M4 18h16",
  home: "m3 11 9-8 9 8M5.5 10v10H10v-5h4v5h4.5V10",
  undo: "M8 4 3 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  again: "M20 4v5h-5m4.5 0A8 8 0 1 0 20 14",
  settings: "M4 7h8m6 0h2M4 17h2m6 0h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  sound: "M3 9v6h4l5 4V5L7 9zm13 0q2 3 0 6m3-9q4 6 0 12",
  mute: "M3 9v6h4l5 4V5L7 9zm13 .5 5 5m0-5-5 5",
  voice: "M7 4h10q4 0 4 4v5q0 4-4 4h-5l-5 4v-4q-4 0-4-4V8q0-4 4-4m1 5h8m-8 3.5h5",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.2 0 0 1 13 0c0 4-3.5 5-3.5 8zm1 4h4",
  help: "M8 8c0-5 8-5 8 0 0 3.5-4 3-4 7m0 5v0",
  info: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M12 11v6m0-9.5v0",
  warning: "M12 3 2 20h20zm0 7v4m0 3v0",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  learn: "m2 9 10-5 10 5-10 5zm4 2.5V17q6 4 12 0v-5.5M22 9v6",
  dice: "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4m1 5v0m8 0v0m-4 4v0m-4 4v0m8 0v0",
  chart: "M3 4v16h18M7 15l4-5 3 3 6-7",
  list: "M9 6h11M9 12h11M9 18h11M4 6v0m0 6v0m0 6v0",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13m-8 4v5m4-5v5",
  download: "M12 3v12m-5-5 5 5 5-5M4 17v3h16v-3",
  upload: "M12 15V3M7 8l5-5 5 5M4 17v3h16v-3",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  link: "m9 15 6-6m-4-3 1.5-1.5a4.9 4.9 0 0 1 7 7L18 13m-5 5-1.5 1.5a4.9 4.9 0 0 1-7-7L6 11",
  person: "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c0-8 16-8 16 0z",
  people: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-7 14-7 14 0zM16 4.5q4 3 0 6m3 4.5q3 2 3 5",
  bot: "M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3m5 0V4m-1 0h2M9 12v1m6-1v1m-5 3.5h4M1.5 13v2m21-2v2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  search: "M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15 15l6 6",
  smile: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9 9v1m6-1v1m-7 4q4 5 8 0",
  clock: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M12 7v5l3.5 2",
  globe: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19c-6 5-6 14 0 19 6-5 6-14 0-19M3 12h18",
  phone: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2m3 16h2",
  offline: "M2 9q10-8 20 0M6 13q6-4.5 12 0m-6 6v0M4 3l16 17",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.3 1.3m11.4 11.4L19 19M5 19l1.3-1.3M17.7 6.3 19 5",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5",
  star: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  hop: "M3 18q4-16 9 0 4-16 9 0",
  slow: "M2 19h15q3 0 3-4v-5m0 0-2-4m2 4 2-4M10 19a6 6 0 1 1 6-6 4 4 0 0 1-8 1q1-3 3-1",
  normal: "m9 5 7 7-7 7",
  fast: "m5 5 7 7-7 7m8-14 7 7-7 7",
  instant: "M13 2 5 14h6l-1 8 9-12h-6z",
  trophy: "M7 3h10v7a5 5 0 0 1-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v5m-4 1h8",
} as const;

export type IconName = keyof typeof STROKES;

const FILLED: ReadonlySet<IconName> = new Set(["play", "pause", "star"]);

/** A decorative line icon in the colour and size of the text around it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      aria-hidden="true"
      fill={FILLED.has(name) ? "currentColor" : "none"}
      stroke="currentColor"
      stroke-width="2.4"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path d={STROKES[name]} />
    </svg>
  );
}
