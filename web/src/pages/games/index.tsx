import { useState } from "preact/hooks";
import { Rabbit } from "../../art/Rabbit";
import { Backup } from "../../backup/Backup";
import { t } from "../../i18n";
import { allTables } from "../../transport/allTables";
import { useFollowed } from "../../transport/useFollowed";
import type { TableSummary } from "../../transport/wire";
import { Button, Failure, Loading, Page, Removed } from "../../ui";
import { FileButton } from "../common/files";
import { entries, reconcile } from "../progress/history";
import { GameCard } from "./GameCard";
import { useDeletions } from "./useDeletions";
import { useIncomingFile } from "./useIncomingFile";
import { versionOf } from "./versions";
import { waitingFirst } from "./waiting";
import { useWaitingCount } from "./waitingCount";
import "./games.css";

const PAGE_SIZE = 12;

/** Progress is brought into line first, since the figures of a deleted game can't be checked any more. */
async function loadTables(): Promise<TableSummary[]> {
  const tables = await allTables();
  reconcile(tables);
  return tables;
}

/** A game that has just been imported keeps its date, and would be hard to find by that. */
const inOrder = (tables: TableSummary[], imported?: string) =>
  waitingFirst(tables).sort((a, b) => Number(b.id === imported) - Number(a.id === imported));

function deletedText({ id, seats, you }: TableSummary): string {
  const isShared =
    !you.host || seats.some(({ kind, left }, seat) => kind === "human" && !left && !you.seats.includes(seat));
  const isCounted = entries.value.some((entry) => entry.id === id && entry.players.length > 0);
  const fate = t(isShared ? "games.deletedShared" : "games.deleted");
  return isCounted ? `${fate} ${t("games.deleteFigures")}` : fate;
}

export default function GamesPage() {
  const { data, error, reload } = useFollowed(loadTables);
  const deletions = useDeletions(reload);
  const { take, busy, notice, imported } = useIncomingFile(deletions.finish, reload);
  const waiting = useWaitingCount(data);

  const actions = (
    <div class="row games-actions">
      {(Boolean(data?.length) || entries.value.length > 0) && (
        <Button icon="star" href="#/progress">
          {t("progress.title")}
        </Button>
      )}
      <FileButton label={t("games.import")} disabled={busy} onFile={take} />
    </div>
  );
  return (
    <Page title={t("games.title")} actions={actions} waiting={waiting}>
      {notice}
      {data && <GameList tables={inOrder(data, imported)} deletions={deletions} />}
      {!data && (error ? <Failure error={error} onRetry={reload} /> : <Loading />)}
      <Backup busy={busy} onFile={take} beforeSaving={deletions.finish} />
    </Page>
  );
}

function GameList({
  tables: all,
  deletions,
}: {
  tables: TableSummary[];
  deletions: ReturnType<typeof useDeletions>;
}) {
  const [shown, setShown] = useState(PAGE_SIZE);
  const tables = all.filter(({ id }) => !deletions.isGone(id));
  if (tables.length === 0) {
    return (
      <div class="notice-screen">
        <Rabbit avatar={2} size={150} />
        <p>{t("games.none")}</p>
        <Button kind="go" big icon="play" href="#/">
          {t("rules.play")}
        </Button>
      </div>
    );
  }
  return (
    <>
      <ul class="plain-list saved-games">
        {tables.slice(0, shown).map((table) => {
          const { id } = table;
          const card = (
            <GameCard
              table={table}
              version={versionOf(table, tables)}
              onDelete={() => deletions.remove(id)}
            />
          );
          return (
            <li key={id}>
              {deletions.undoable.includes(id) ? (
                <Removed words={deletedText(table)} onUndo={() => deletions.undo(id)}>
                  {card}
                </Removed>
              ) : (
                card
              )}
            </li>
          );
        })}
      </ul>
      {tables.length > shown && (
        <Button icon="down" onClick={() => setShown(shown + PAGE_SIZE)}>
          {t("games.more")}
        </Button>
      )}
    </>
  );
}
