import { call } from "../../transport";
import type { RankedMove } from "../../transport/wire";

export interface Decision {
  /** The index of its first move to lose ground, so the position before it is the one after `ply` moves. */
  ply: number;
  /** Where the whole decision began. */
  start: number;
  kind: string;
  cost: number;
  played: RankedMove;
  better: RankedMove;
}

export interface Throw {
  ply: number;
  gain: number;
}

export interface SeatReview {
  start: number;
  result: number;
  luck: number;
  own_decisions: number;
  other_decisions: number;
  choices: number;
  mistakes: number;
  cost_by_kind: Record<string, number>;
  costliest: Decision[];
  luckiest: Throw[];
  unluckiest: Throw[];
}

/** The coach's review, as `Review.to_data()` gives it. Chances run from 0 to 1. */
export interface Review {
  exact: boolean;
  /** Each seat's chance after n moves. */
  win_chances: number[][];
  seats: SeatReview[];
}

/** Asks again and again until the coach has finished. The host pauses a review that nobody asks for. */
export async function loadReview(
  id: string,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Review> {
  for (;;) {
    const answer = await call("review", { id, progress: true });
    if (signal.aborted) throw new Error("Nobody waits for this review.");
    if (!("progress" in answer)) return answer as Review;
    onProgress(Number(answer.progress));
  }
}
