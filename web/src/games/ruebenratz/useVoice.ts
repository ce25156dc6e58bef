import { useEffect } from "preact/hooks";
import { hush, playSound, type SoundName, say } from "../../audio";
import { t } from "../../i18n";
import type { Task } from "./task";
import { type Event, type Props, total } from "./view";
import { describe, pictureName } from "./words";

const SOUNDS: Partial<Record<Event["type"], SoundName>> = {
  start: "hop",
  turn_card: "flip",
  dice: "dice",
  carrot: "carrot",
  again: "candy",
  turn: "turn",
};

/** A player who has answered need not hear the rest of the question. */
export function acknowledge(sound: SoundName = "tap"): void {
  hush();
  playSound(sound);
}

/** Each hop is a tone higher than the last. */
export function sayHop(number: number): void {
  playSound("hop", 2 * (number - 1));
  void say(String(number));
}

/** Less than a screen reader gets: a child who can see the board needs only the news. */
function spokenWords(event: Event, { view, seats, guided }: Props): string | null {
  // This device's player is about to get a prompt that says the same.
  const prompted = "seat" in event && seats[event.seat]?.mine;
  switch (event.type) {
    case "turn_card":
      return pictureName(event.picture);
    case "carrot":
      return guided && event.seat === 0 ? t("ruebenratz.learn.carrot") : describe(event, view, seats);
    case "dice":
      return prompted || guided ? null : String(total(event.faces));
    case "turn":
    case "again":
      return prompted || guided ? null : describe(event, view, seats);
    default:
      return null;
  }
}

/** Sounds and words for each event, and the prompt for each task. */
export function useVoice(props: Props, task: Task | null): void {
  const { event, duration, readOnly, guided } = props;
  const searching = task?.kind === "find";

  useEffect(() => {
    if (!event || readOnly || duration === 0) return;
    const sound = event.type === "carrot" && event.lucky ? "lucky" : SOUNDS[event.type];
    if (sound) playSound(sound);
    const words = spokenWords(event, props);
    if (words) void say(words);
  }, [event]);

  useEffect(() => {
    if (event?.type === "stalk" && !searching && !readOnly) playSound("pop");
  }, [event, searching]);

  useEffect(() => {
    if (task && !guided) void say(task.prompt, { queue: true });
  }, [task?.prompt]);

  useEffect(() => (readOnly ? undefined : hush), [readOnly]);
}
