import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/http";
import type { Problem } from "../../api/wire";
import type { Lane } from "./model";
import { findBoard, type ShelvedBoard, saveBoard } from "./shelf";

export interface Checked {
  problem?: Problem | null;
  /** The engine could not be asked. */
  error?: unknown;
}

/** Asks the engine about a board, and shelves its file if the board has not changed meanwhile. */
async function check({ id, data }: ShelvedBoard): Promise<Checked> {
  try {
    const { toml, problem } = await request<{ toml: string | null; problem: Problem | null }>(
      "boards/check",
      {
        body: data,
      },
    );
    const now = findBoard(id);
    if (now?.data === data && now.toml !== toml) saveBoard({ id, data, toml });
    return { problem };
  } catch (error) {
    return { error };
  }
}

/** The engine's latest word on a board. It stands until the next one comes, so nothing flickers. */
export function useCheck(board: ShelvedBoard): Checked & { retry: () => void } {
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
