import type { Step, TutorialScript } from "./script";

export function movesOf(step: Step): readonly string[] {
  if ("you" in step) return [step.you];
  return "auto" in step ? step.auto : [];
}

/** A place in a script. `index` is the number of steps when there is nothing left to do. */
export interface Place {
  index: number;
  /** How many of the step's moves have been made. */
  made: number;
}

/**
 * The game's history says where the script stands, so a reload loses nothing. `read` is the index of the last
 * `tell` step that the learner has put away. A history that the script did not make ends it.
 */
export function findPlace({ steps }: TutorialScript, history: readonly string[], read: number): Place {
  const scripted = steps.flatMap(movesOf);
  const onScript = history.every((move, ply) => move === scripted[ply]);
  let start = 0;
  for (const [index, step] of onScript ? steps.entries() : []) {
    const made = history.length - start;
    const length = movesOf(step).length;
    if (length === 0 ? made === 0 && index > read : made < length) return { index, made };
    start += length;
  }
  return { index: steps.length, made: 0 };
}
