import { useEffect, useMemo } from "preact/hooks";
import { TableSession } from "../api/session";
import type { State } from "../api/wire";
import { Preparing } from "../app/Preparing";
import type { PageProps } from "../app/router";
import { t } from "../i18n";
import { Arrival } from "../pages/join/Arrival";
import { Lobby } from "../pages/lobby/Lobby";
import { Failure, Page, useLoad } from "../ui";
import { gameModule } from "./games";
import { Stage } from "./stage";
import { Table } from "./Table";

function Game({ session, state }: { session: TableSession; state: State }) {
  const { data: stage } = useLoad(() => Stage.open(gameModule(state.game), state), []);
  useEffect(() => {
    if (!stage) return;
    const unsubscribe = session.state.subscribe((next) => next && stage.follow(next));
    return () => {
      unsubscribe();
      stage.close();
    };
  }, [stage, session]);
  return stage ? <Table session={session} stage={stage} state={state} /> : <Preparing />;
}

/** #/t/ID is a table at any point of its life; #/t/ID/watch is the same for somebody who wants no seat. */
export default function TablePage({ args: [id = "", mode] }: PageProps) {
  const session = useMemo(() => new TableSession(id), [id]);
  useEffect(() => session.connect(), [session]);
  const state = session.state.value;
  if (session.failure.value) {
    return (
      <Page title={t("app.oops")} scenic>
        <Failure error={session.failure.value} />
      </Page>
    );
  }
  if (!state) return <Preparing />;
  const visitor = state.you.seats.length === 0 && !state.you.host && mode !== "watch" && !state.is_over;
  if (visitor) return <Arrival session={session} state={state} />;
  if (state.status === "lobby") return <Lobby session={session} state={state} />;
  return <Game session={session} state={state} />;
}
