/** The boards kept on this device. */
import { stored } from "../../app/storage";
import { t } from "../../i18n";
import type { BoardData } from "./model";

export interface ShelvedBoard {
  id: string;
  data: BoardData;
  /** Its file, as the engine wrote it. Null until the engine has passed the latest edit. */
  toml: string | null;
}

function isSound(board: Partial<ShelvedBoard> | null): boolean {
  const data = board?.data;
  if (typeof board?.id !== "string" || typeof data?.name !== "string" || !Array.isArray(data.column))
    return false;
  return [data.cat, ...data.column].every(
    (lane) => Array.isArray(lane?.spaces) && lane.spaces.every(Boolean),
  );
}

export const shelf = stored<ShelvedBoard[]>("boards", 1, (data) =>
  Array.isArray(data) ? data.filter(isSound) : [],
);

export function findBoard(id: string | undefined): ShelvedBoard | undefined {
  return shelf.value.find((board) => board.id === id);
}

/** The boards that can be played. */
export function listBoards(): { id: string; name: string; toml: string }[] {
  return shelf.value.flatMap(({ id, data, toml }) =>
    toml ? [{ id, name: data.name.trim() || t("editor.newName"), toml }] : [],
  );
}

/** Puts a new board first on the shelf, and returns its id. */
export function addBoard(data: BoardData, toml: string | null): string {
  const id = Date.now().toString(36);
  shelf.set([{ id, data, toml }, ...shelf.peek()]);
  return id;
}

export function saveBoard(board: ShelvedBoard): void {
  shelf.set(shelf.peek().map((old) => (old.id === board.id ? board : old)));
}

export function removeBoard(id: string): void {
  shelf.set(shelf.peek().filter((board) => board.id !== id));
}
