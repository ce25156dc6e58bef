import { useEffect, useMemo } from "preact/hooks";
import { Preparing } from "../app/Preparing";
import type { PageProps } from "../app/router";
import { gameModule } from "../games/catalogue";
import { t } from "../i18n";
import { useWaitingTable } from "../pages/games/waitingCount";
import { Arrival } from "../pages/join/Arrival";
import { Lobby } from "../pages/lobby/Lobby";
import { unmarkDeleted } from "../transport/deleting";
import type { State } from "../transport/wire";
import { FailurePage, toast, useLoad } from "../ui";
import { StateQueue } from "./state/StateQueue";
import { TableSession } from "./state/session";
import { Table } from "./Table";

function Game({ session, state }: { session: TableSession; state: State }) {
  const { data: queue } = useLoad(() => StateQueue.open(gameModule(state.game), state), []);
  useEffect(() => {
    if (!queue) return;
    const unsubscribe = session.state.subscribe((next) => next && queue.follow(next));
    return () => {
      unsubscribe();
      queue.close();
    };
  }, [queue, session]);
  return queue ? <Table session={session} queue={queue} state={state} /> : <Preparing />;
}

/** #/t/ID is a table at any point of its life; #/t/ID/watch is the same for somebody who wants no seat. */
export default function TablePage({ args: [id = "", mode] }: PageProps) {
  const session = useMemo(() => new TableSession(id), [id]);
  useEffect(() => session.connect(), [session]);
  // If the host was never told of its deletion, whoever opens a game wants it after all.
  useEffect(() => unmarkDeleted(id), [id]);
  const state = session.state.value;
  useWaitingTable(state);
  const unseated = session.unseated.value;
  useEffect(() => {
    if (unseated) toast(t(`join.unseated.${unseated}`));
  }, [unseated]);
  if (session.failure.value) return <FailurePage error={session.failure.value} />;
  if (!state) return <Preparing />;
  const visitor =
    state.you.seats.length === 0 && !state.you.host && mode !== "watch" && state.status !== "over";
  if (visitor) return <Arrival session={session} state={state} />;
  if (state.status === "lobby") return <Lobby session={session} state={state} />;
  return <Game session={session} state={state} />;
}
