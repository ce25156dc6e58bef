// Generated from ratz.lab.balance. Don't edit it by hand.

export interface ColumnFigures {
  id: string;
  power: string | null;
  paid: Rate;
  payouts: number;
  share: Rate | null;
  food: number;
  moved: number;
  closer_wins: number;
  worse_than: string | null;
}

/** The figures for one number of players. */
export interface Figures {
  players: number;
  dice: number;
  games: number;
  trainings: number;
  capped: number;
  seats: Rate[];
  turns: Spread;
  rounds: [number, number][];
  columns: ColumnFigures[];
  hunted: Rate;
  hunts: number;
  retrieving: number;
  empty: number;
  shared: number;
  hand: number;
  sausage: number;
  margins: Record<string, number>;
  placed: number;
  nudging: number;
  lead_changes: number;
  luck_games: number;
  stronger_wins: Rate;
  luck: Rate;
}

/** `code` and `params` let an interface say the same in another language. */
export interface Finding {
  code: string;
  params: Record<string, unknown>;
}

/** A share from 0 to 1, and the interval that holds the true one with 95% confidence. */
export interface Rate {
  rate: number;
  low: number;
  high: number;
}

/** A mean with its 95% interval, and the values that 5%, half and 95% of the samples don't exceed. */
export interface Spread {
  mean: number;
  low: number;
  high: number;
  p5: number;
  median: number;
  p95: number;
}
