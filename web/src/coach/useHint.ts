import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../transport";
import type * as wire from "../transport/wire";
import { useLoad } from "../ui";
import { untilReady, useLeaving } from "./readiness";

export type Hint = ReturnType<typeof useHint>;

const startsWith = (moves: readonly string[], first: readonly string[]) =>
  first.every((move, index) => moves[index] === move);

/**
 * What becomes of a hint, asked for after the moves `asked`, now that the game is at `history`. It stays
 * while the player follows its plan, and is asked for anew if they make the plan's moves in another order.
 */
export function courseOf(plan: readonly string[], asked: readonly string[], history: readonly string[]) {
  if (!startsWith(history, asked)) return "over";
  const made = history.slice(asked.length);
  if (made.length === 0) return "followed";
  if (made.length >= plan.length) return "over";
  if (startsWith(plan, made)) return "followed";
  return made.every((move) => plan.includes(move) && move !== plan.at(-1)) ? "reordered" : "over";
}

/** The coach's plans for the position after `history`. `past` says that the game has gone on from there. */
export function useHint(id: string, history: readonly string[], { past = false } = {}) {
  const [asked, setAsked] = useState<readonly string[] | null>(null);
  const [chosen, setChosen] = useState<wire.RankedMove | null>(null);
  const leaving = useLeaving();
  const { data, error } = useLoad(async () => {
    if (!asked) return null;
    await untilReady({ id }, leaving);
    return { asked, answer: await call("hint", { id, ply: past ? asked.length : undefined }) };
  }, [id, asked]);
  const answer = data && data.asked === asked && data.answer.ply === asked.length ? data.answer : undefined;
  const made = asked ? history.slice(asked.length) : [];
  const all = answer?.plans ?? [];
  const followed = all.find((each) => each === chosen) ?? all[0];
  const course = asked && courseOf(past ? [] : (followed?.plan ?? []), asked, history);
  useLayoutEffect(() => {
    if (course === "over") setAsked(null);
    if (course === "reordered") setAsked(history);
  }, [course, history.length]);

  const open = course === "followed" || course === "reordered";
  const shown = course === "followed" ? followed : undefined;
  const plans = all.filter(({ plan }) => startsWith(plan, made));
  const rank = shown ? plans.indexOf(shown) : 0;
  return {
    open,
    decision: { id, ply: history.length },
    answer,
    error,
    shown,
    /** What is left to do of the plan on show. */
    plan: shown?.plan.slice(made.length) ?? [],
    rank,
    count: plans.length,
    toggle: () => setAsked(open ? null : history),
    close: () => setAsked(null),
    next: () => setChosen(plans[(rank + 1) % plans.length] ?? null),
  };
}
