import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pace } from "../app/settings";
import { hush, say, speechDone } from "../audio";
import { t } from "../i18n";
import { announce } from "../ui";
import type { Step, TutorialScript } from "./script";
import { findPlace, movesOf } from "./script";

/** Time to notice and read the words before the script moves on. A faster game makes nobody read faster. */
const READING_MS = { first: 700, perLetter: 45 };
const RETRY_MS = 2000;

export interface Table {
  script: TutorialScript;
  history: readonly string[];
  /** Nothing is being animated, and no move is on its way. */
  idle: boolean;
  post: (move: string) => void;
}

function wordsOf(step: Step | undefined): string | null {
  const key = step && ("tell" in step ? step.tell : step.say);
  return key ? t(key, step.params) : null;
}

/** Follows a script: speaks each step, posts its automatic moves, and waits for the learner's. */
export function useScript({ script, history, idle, post }: Table) {
  const [read, setRead] = useState(-1);
  const place = findPlace(script, history, read);
  // The history runs ahead of the animation; the words keep to what is shown.
  const shown = useRef(place.index);
  if (idle) shown.current = place.index;
  const index = shown.current;
  const step = script.steps[index];
  const words = wordsOf(step);

  useEffect(() => {
    if (!words) return;
    announce(words);
    void say(words, { queue: true });
  }, [index, words]);

  useEffect(() => hush, []);
  // A learner who has answered need not hear the rest of the question.
  useLayoutEffect(() => {
    if (!idle && step && "you" in step) hush();
  }, [idle]);

  const posted = useRef(-1);
  const latestPost = useRef(post);
  latestPost.current = post;
  useEffect(() => {
    const move = idle && step && "auto" in step ? movesOf(step)[place.made] : undefined;
    if (move === undefined) return;
    const reading = words && place.made === 0 ? READING_MS.first + words.length * READING_MS.perLetter : 0;
    const delay = posted.current === history.length ? RETRY_MS : reading * Math.max(1, pace.peek());
    let current = true;
    const timer = setTimeout(async () => {
      if (words) await speechDone();
      if (!current) return;
      posted.current = history.length;
      latestPost.current(move);
    }, delay);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [idle, index, history.length]);

  function next(): void {
    hush();
    setRead(index);
  }

  // A step without words leaves the last ones standing.
  const standing = wordsOf(script.steps.slice(0, index + 1).findLast(wordsOf));
  return { index, step, fresh: idle && place.made === 0 ? words : null, standing, next };
}
