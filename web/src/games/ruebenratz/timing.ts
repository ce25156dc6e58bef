import type { Event } from "./view";

/** Long enough to say each number. */
const HOP_MS = 560;
/** The rest after the last hop, in hops. */
const LANDING = 0.4;

const LENGTHS = {
  start: 700,
  turn_card: 1300,
  stalk: 800,
  throw: 450,
  dice: 950,
  carrot: 1500,
  again: 1000,
  turn: 350,
  over: 900,
};

export function duration(event: Event): number {
  return event.type === "hop" ? HOP_MS * (event.path.length + LANDING) : LENGTHS[event.type];
}

/** The length of each hop, in an event that lasts `eventMs`. */
export function hopLength(hops: number, eventMs: number): number {
  return eventMs / (hops + LANDING);
}
