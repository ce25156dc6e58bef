import { useState } from "preact/hooks";
import { type SavedBoard, saveBoard } from "../savedBoards";
import {
  type BoardData,
  besideSpot,
  editSpace,
  foodAt,
  nearestSpot,
  removeColumn,
  removeSpace,
  type Spot,
  setFood,
  stepSpot,
  WANTS,
} from "./model";

const UNDO_DEPTH = 200;

interface Change {
  before: BoardData;
  spot: Spot;
  field?: string;
}

/** Each board's edits outlast a visit to another page. */
const histories = new Map<string, Change[]>();

export type Draft = ReturnType<typeof useDraft>;

/** A saved board being edited. Every edit is saved at once, and can be undone. */
export function useDraft({ id, data: board }: SavedBoard) {
  const [selected, setSelected] = useState<Spot>({ lane: 0, space: 0 });
  const [afterRemoval, setAfterRemoval] = useState<BoardData | null>(null);
  const select = (spot: Spot) => {
    setAfterRemoval(null);
    setSelected(spot);
  };
  const changes = histories.get(id) ?? [];
  const setChanges = (kept: Change[]) => histories.set(id, kept);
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
  const remove = () => {
    const { lane, space } = spot;
    const rest = space === null ? removeColumn(board, Number(lane)) : removeSpace(board, lane, space);
    setAfterRemoval(rest);
    edit(rest);
  };
  /** The selection has slid on to something that nobody has chosen. */
  const hasJustRemoved = afterRemoval === board;
  return { board, spot, select, edit, remove, hasJustRemoved, undo, canUndo: last !== undefined };
}

/** Does what a key means on the selected spot, and says whether it meant anything. */
export function pressKey({ board, spot, select, edit }: Draft, key: string): boolean {
  const { lane, space } = spot;
  const die = WANTS.find((want) => String(want) === (key === "?" || key === "0" ? "any" : key));
  if (key === "ArrowUp" || key === "ArrowDown") select(stepSpot(board, spot, key === "ArrowUp" ? 1 : -1));
  else if (key === "ArrowRight" || key === "ArrowLeft")
    select(besideSpot(board, spot, key === "ArrowRight" ? 1 : -1));
  else if (key === "+" || key === "-")
    edit(setFood(board, spot, Math.max(0, foodAt(board, spot) + Number(`${key}1`))));
  else if (die && space !== null) edit(editSpace(board, lane, space, { die }));
  else if (key === "Delete" && space !== null) edit(removeSpace(board, lane, space));
  else return false;
  return true;
}
