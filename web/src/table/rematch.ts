import { navigate } from "../app/router";
import { call, callTwice } from "../transport";
import { useFollowed } from "../transport/useFollowed";
import type { State } from "../transport/wire";
import { freshTables } from "./state/create";

const isMember = ({ you }: State) => you.host || you.seats.length > 0;

/** The last table in the row of rematches that begins with this one. */
async function lastInRow(id: string): Promise<State> {
  const state = await call("state", { id });
  return state.rematch ? lastInRow(state.rematch) : state;
}

/** What has become of a table's rematch. Null if there is none, or until that is known. */
export function useRematch({ rematch }: State): "offered" | "running" | "over" | null {
  const { data } = useFollowed(rematch ? () => lastInRow(rematch) : null, [rematch]);
  if (!data) return null;
  if (data.status === "over") return "over";
  const hasCome = data.you.seats.some((seat) => !data.seats[seat]?.awaited);
  return hasCome ? "running" : "offered";
}

/**
 * Goes to the group's next game, which the first to ask makes. Rematches that are over are passed by.
 * Whoever only watched this table watches that too.
 */
export async function playAgain(id: string, { replace = true } = {}): Promise<void> {
  const last = await lastInRow(id);
  const isOver = last.status === "over";
  if (isOver && !isMember(last)) return navigate(`#/new/${last.game}`, { replace });
  const next = isOver ? (await callTwice("rematch", { id: last.id })).id : last.id;
  const plays = isMember(last) || last.you.former_seats.length > 0;
  freshTables.add(next);
  navigate(plays ? `#/t/${next}` : `#/t/${next}/watch`, { replace });
}
