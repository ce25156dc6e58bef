import { useState } from "preact/hooks";
import { type BoardData, nearestSpot, type Spot } from "./model";
import { type ShelvedBoard, saveBoard } from "./shelf";

const UNDO_DEPTH = 200;

interface Change {
  before: BoardData;
  spot: Spot;
  field?: string;
}

export type Draft = ReturnType<typeof useDraft>;

/** A shelved board being edited. Every edit is saved at once, and can be undone. */
export function useDraft({ id, data: board }: ShelvedBoard) {
  const [selected, select] = useState<Spot>({ lane: 0, space: 0 });
  const [changes, setChanges] = useState<Change[]>([]);
  const spot = nearestSpot(board, selected);
  const last = changes.at(-1);

  /** Keystrokes in one `field` are undone together. */
  const edit = (data: BoardData, field?: string) => {
    if (!field || field !== last?.field)
      setChanges([...changes.slice(-UNDO_DEPTH), { before: board, spot, field }]);
    saveBoard({ id, data, toml: null });
  };
  const undo = () => {
    if (!last) return;
    setChanges(changes.slice(0, -1));
    select(last.spot);
    saveBoard({ id, data: last.before, toml: null });
  };
  return { board, spot, select, edit, undo, canUndo: last !== undefined };
}
