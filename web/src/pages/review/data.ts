/** The coach's review, as `Review.to_data()` gives it. Chances run from 0 to 1. */
import type { RankedMove } from "../../api/wire";

export interface Decision {
  /** The index of the move, so the position before it is the one after `ply` moves. */
  ply: number;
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
  own_decisions: number;
  other_decisions: number;
  verdict: "luck" | "decisions";
  choices: number;
  mistakes: number;
  costliest: Decision[];
  luckiest: Throw[];
  unluckiest: Throw[];
}

export interface Review {
  exact: boolean;
  /** Set when the coach has no training for the board. */
  note: string | null;
  /** Each seat's chance after n moves. */
  win_chances: number[][];
  seats: SeatReview[];
}

/** A position that the review points at, and the move to show in it. */
export interface Moment {
  ply: number;
  move?: string;
  caption?: string;
}
