import { useEffect, useState } from "preact/hooks";
import { call } from "../../../transport";
import type { Problem } from "../../../transport/wire";
import { findBoard, type SavedBoard, saveBoard } from "../savedBoards";
import type { Lane } from "./model";

export interface Checked {
  problem?: Problem | null;
  /** One for each player count at which no game may start. */
  refusals?: Problem[];
  /** It can be played, but nobody could win. */
  warning?: Problem | null;
  /** The engine could not be asked. */
  error?: unknown;
}

/** Asks the engine about a board, and saves its file if the board has not changed meanwhile. */
async function check({ id, data }: SavedBoard): Promise<Checked> {
  try {
    const { toml, ...findings } = await call("checkBoard", data);
    const now = findBoard(id);
    if (now?.data === data && now.toml !== toml) saveBoard({ id, data, toml });
    return findings;
  } catch (error) {
    return { error };
  }
}

/** The engine's latest word on a board. It stands until the next one comes, so nothing flickers. */
export function useCheck(board: SavedBoard): Checked & { retry: () => void } {
  const [checked, setChecked] = useState<Checked>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let latest = true;
    check(board).then((answer) => latest && setChecked(answer));
    return () => {
      latest = false;
    };
  }, [board.data, attempt]);
  return { ...checked, retry: () => setAttempt(attempt + 1) };
}

/** The lane that a problem is in. */
export function faultyLane(problem: Problem | null | undefined): Lane | null {
  const { position, column } = problem?.params ?? {};
  if (typeof position === "number") return position - 1;
  return column === "cat" ? "cat" : null;
}

/** The space that a problem is on, or null if it concerns the whole lane. */
export function faultySpace(problem: Problem | null | undefined): number | null {
  const space = problem?.params.space;
  return typeof space === "number" ? space - 1 : null;
}
