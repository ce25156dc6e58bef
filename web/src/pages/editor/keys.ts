import { besideSpot, editSpace, foodAt, removeSpace, setFood, stepSpot, WANTS } from "./model";
import type { Draft } from "./useDraft";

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
