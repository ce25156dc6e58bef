/** The boards kept on this device. */
import { askToKeepStorage, stored } from "../../app/storage";
import { t } from "../../i18n";
import type { BoardData } from "./editor/model";

export interface SavedBoard {
  id: string;
  data: BoardData;
  /** Its file, as the engine wrote it. Null until the engine has passed the latest edit. */
  toml: string | null;
}

export function isSound(board: Partial<SavedBoard> | null): boolean {
  const data = board?.data;
  if (typeof board?.id !== "string" || typeof data?.name !== "string" || !Array.isArray(data.column))
    return false;
  return [data.cat, ...data.column].every(
    (lane) => Array.isArray(lane?.spaces) && lane.spaces.every(Boolean),
  );
}

export const savedBoards = stored<SavedBoard[]>("boards", 1, (data) =>
  Array.isArray(data) ? data.filter(isSound) : [],
);

export function findBoard(id: string | undefined): SavedBoard | undefined {
  return savedBoards.value.find((board) => board.id === id);
}

interface PlayableBoard {
  id: string;
  name: string;
  goal: number;
  /** What the engine takes for it: a built-in board's name, or a file's text. */
  source: string;
}

/** New games and new boards start on the first. A test holds these to the engine's files. */
export const BUILT_IN: [PlayableBoard, ...PlayableBoard[]] = [
  { id: "harvest", name: "Harvest", goal: 25, source: "harvest" },
  { id: "winter", name: "Winter", goal: 25, source: "winter" },
  { id: "pantry", name: "Pantry", goal: 25, source: "pantry" },
];

export const USUAL_GOAL = BUILT_IN[0].goal;

/** Its name as typed, with a number after it if an older board has the same. */
export function boardName(id: string): string {
  const taken = new Set(BUILT_IN.map(({ name }) => name));
  for (const board of [...savedBoards.value].reverse()) {
    const typed = board.data.name.trim().replace(/\s+/g, " ") || t("editor.newName");
    let name = typed;
    for (let number = 2; taken.has(name); number++) name = `${typed} (${number})`;
    if (board.id === id) return name;
    taken.add(name);
  }
  return "";
}

/** The boards that can be played. */
export function listBoards(): PlayableBoard[] {
  const own = savedBoards.value.flatMap(({ id, data, toml }) =>
    toml ? [{ id, name: boardName(id), goal: data.goal, source: toml }] : [],
  );
  return [...BUILT_IN, ...own];
}

/** The first built-in board, if there is none with this id that can be played. */
export function playableBoard(id: string | null): PlayableBoard {
  return listBoards().find((board) => board.id === id) ?? BUILT_IN[0];
}

/** Puts a new board first, and returns its id. */
export function addBoard(data: BoardData, toml: string | null): string {
  askToKeepStorage();
  const id = Date.now().toString(36);
  savedBoards.set([{ id, data, toml }, ...savedBoards.peek()]);
  return id;
}

export function saveBoard(board: SavedBoard): void {
  savedBoards.set(savedBoards.peek().map((old) => (old.id === board.id ? board : old)));
}

export function removeBoard(id: string): void {
  savedBoards.set(savedBoards.peek().filter((board) => board.id !== id));
}
