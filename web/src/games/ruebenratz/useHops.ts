import { useLayoutEffect, useState } from "preact/hooks";
import { hopLength } from "./timing";
import { sayHop } from "./useVoice";
import type { Event, Props } from "./view";

/** A rabbit on its way. */
export interface Hopping {
  seat: number;
  square: number;
  /** This hop's number, from 1. */
  number: number;
  milliseconds?: number;
}

/** Takes a rabbit along a hop event's path square by square, counting aloud, unless a player has led it there. */
export function useHops(
  { event, duration, view, readOnly }: Props,
  walked: readonly number[],
): Hopping | null {
  const [reached, setReached] = useState<{ event: Event; number: number } | null>(null);
  const hop = event?.type === "hop" && walked.length === 0 ? event : null;
  const number = hop && reached?.event === hop ? reached.number : 1;
  const milliseconds = hop ? hopLength(hop.path.length, duration) : 0;

  // All hops are timed from the start, so that a slow device can't fall behind the event and drop the last.
  useLayoutEffect(() => {
    if (!hop || duration === 0) return;
    const timers = hop.path.map((_, index) =>
      setTimeout(() => {
        setReached({ event: hop, number: index + 1 });
        if (!readOnly) sayHop(index + 1);
      }, index * milliseconds),
    );
    return () => timers.forEach(clearTimeout);
  }, [hop]);

  const square = hop ? hop.path[number - 1] : walked.at(-1);
  if (square === undefined) return null;
  return hop
    ? { seat: hop.seat, square, number, milliseconds }
    : { seat: view.active, square, number: walked.length };
}
