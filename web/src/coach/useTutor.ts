import { useRef, useState } from "preact/hooks";
import { settings } from "../app/settings";
import type { TableSession } from "../table/state/session";
import { call } from "../transport";
import type * as wire from "../transport/wire";

/** A tutor who takes longer than this lets the move through. */
const PATIENCE = { timeoutMs: 5000 };

export interface Doubt {
  grade: wire.Grade;
  insist: () => Promise<void>;
  /** Takes back the moves of this decision that have been made already. */
  reconsider: () => Promise<void>;
}

/** Shows each move to the tutor before it is made, if this device wants that and the table allows hints. */
export function useTutor(session: TableSession, state: wire.State) {
  const [held, setHeld] = useState<{ seq: number; doubt: Doubt | null } | null>(null);
  const asking = useRef(false);
  /** The start of a decision that the player has insisted on. It may have more moves to come. */
  const insisted = useRef(-1);
  const { hints, tutorial } = state.settings;
  const now = () => session.state.peek();

  async function takeBack(ply: number): Promise<void> {
    setHeld(null);
    for (let left = state.history.length - ply; left > 0 && now()?.can_undo; left--) await session.undo();
  }

  async function move(move: string): Promise<void> {
    if (!settings.peek().tutor || !hints || tutorial || state.chance) return session.move(move);
    if (asking.current) return;
    const { id, seq } = state;
    const make = async () => {
      const sent = now()?.seq === seq ? session.move(move) : undefined;
      setHeld(null);
      await sent;
    };
    asking.current = true;
    setHeld({ seq, doubt: null });
    const caution = await call("tutor", { id, move, seq }, PATIENCE).catch(() => null);
    asking.current = false;
    const grade = caution?.grade;
    if (!grade || grade.ply === insisted.current) return make();
    const insist = () => {
      insisted.current = grade.finished ? -1 : grade.ply;
      return make();
    };
    setHeld({ seq, doubt: { grade, insist, reconsider: () => takeBack(grade.ply) } });
  }

  // The turn timer, or another tab, may have moved on meanwhile.
  const holding = held?.seq === state.seq;
  return { move, holding, doubt: holding ? held.doubt : null };
}
