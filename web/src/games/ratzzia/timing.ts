/** How long each event takes, and what it sounds like. */
import { useEffect } from "preact/hooks";
import { playSound, type SoundName } from "../../audio";
import type { Props } from "./play";
import type { Event } from "./view";

interface Timing {
  milliseconds: number;
  /** A sound, and when it comes as a share of the time. */
  sound?: [SoundName, number];
}

const TIMINGS: Record<Event["type"], Timing> = {
  roll: { milliseconds: 250 },
  reroll: { milliseconds: 550 },
  dice: { milliseconds: 800, sound: ["dice", 0] },
  cat_due: { milliseconds: 1400, sound: ["steal", 0.3] },
  place: { milliseconds: 400, sound: ["place", 0.8] },
  nudge: { milliseconds: 600, sound: ["flip", 0] },
  hunt: { milliseconds: 2600, sound: ["cat", 0] },
  retrieve: { milliseconds: 1200, sound: ["pop", 0] },
  end: { milliseconds: 100 },
  payout: { milliseconds: 1900, sound: ["food", 0.5] },
  annie: { milliseconds: 1200, sound: ["place", 0.7] },
  candy: { milliseconds: 1400, sound: ["candy", 0.25] },
  safeguard: { milliseconds: 1900, sound: ["sack", 0.7] },
  steal: { milliseconds: 1800, sound: ["steal", 0.2] },
  pass: { milliseconds: 2000, sound: ["food", 0.6] },
  turn: { milliseconds: 200, sound: ["turn", 0.5] },
  over: { milliseconds: 500 },
};

export function duration(event: Event): number {
  return TIMINGS[event.type].milliseconds;
}

export function useSounds({ event, duration, readOnly }: Props): void {
  useEffect(() => {
    const sound = event && !readOnly && duration > 0 && TIMINGS[event.type].sound;
    if (!sound) return;
    const timer = setTimeout(() => playSound(sound[0]), sound[1] * duration);
    return () => clearTimeout(timer);
  }, [event]);
}

/** The event's length, for CSS. Set it close to what moves: a change restyles everything inside. */
export function beat({ duration }: Pick<Props, "duration">) {
  return { "--beat": `${duration}ms` };
}
