import { setMuted, wakeSound } from "./sound";
import { setSpeech, wakeSpeech } from "./speech";

export type { SoundName } from "./effects";
export { playSound } from "./sound";
export { canSpeak, hush, say, speechDone } from "./speech";

export interface AudioSettings {
  /** Silences both the effects and the voice. */
  muted: boolean;
  speech: boolean;
  language: string;
}

/** Browsers allow sound only from a gesture, and Safari asks for a new one after each sleep. */
const GESTURES = ["pointerup", "touchend", "click", "keydown"];

function wake(): void {
  wakeSound();
  wakeSpeech();
}

export function configureAudio({ muted, speech, language }: AudioSettings): void {
  setMuted(muted);
  setSpeech(speech && !muted, language);
  // Adding the same listener again does nothing.
  for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true, passive: true });
}
