import { useState } from "preact/hooks";
import { Rabbit } from "../../art/Rabbit";
import { Backup } from "../../backup/Backup";
import { t } from "../../i18n";
import { callTwice } from "../../transport";
import { allTables } from "../../transport/allTables";
import { hasStatus } from "../../transport/errors";
import type { TableSummary } from "../../transport/wire";
import { attempt, Button, Failure, Loading, Page, useLoad } from "../../ui";
import { ConfirmDelete } from "../common/ConfirmDelete";
import { FileButton } from "../common/files";
import { entries, reconcile } from "../progress/history";
import { GameCard } from "./GameCard";
import { useIncomingFile } from "./useIncomingFile";
import { versionOf } from "./versions";
import { waitingFirst } from "./waiting";
import "./games.css";

const PAGE_SIZE = 12;

/** After a lost reply, the repeat finds the table gone, or this device no longer at it. */
const leave = (id: string) =>
  callTwice("leave", { id }).catch((error) => hasStatus(error, 403, 404) || Promise.reject(error));

/** Progress is brought into line first, since the figures of a deleted game can't be checked any more. */
async function loadTables(): Promise<TableSummary[]> {
  const tables = await allTables();
  reconcile(tables);
  return tables;
}

/** A game that has just been imported keeps its date, and would be hard to find by that. */
const inOrder = (tables: TableSummary[], imported?: string) =>
  waitingFirst(tables).sort((a, b) => Number(b.id === imported) - Number(a.id === imported));

function deleteText({ id, seats, you }: TableSummary): string {
  const isShared =
    !you.host || seats.some(({ kind, left }, seat) => kind === "human" && !left && !you.seats.includes(seat));
  const isCounted = entries.value.some((entry) => entry.id === id && entry.players.length > 0);
  const fate = t(isShared ? "games.deleteText" : "games.deleteOwn");
  return isCounted ? `${fate} ${t("games.deleteFigures")}` : fate;
}

export default function GamesPage() {
  const { data, error, reload } = useLoad(loadTables, []);
  const { take, busy, notice, imported } = useIncomingFile(reload);
  const [doomed, setDoomed] = useState<TableSummary | null>(null);
  const deleteGame = (id: string) => attempt(leave(id).then(reload));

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
    <Page title={t("games.title")} actions={actions}>
      {notice}
      {data && <GameList tables={inOrder(data, imported)} onDelete={setDoomed} />}
      {!data && (error ? <Failure error={error} onRetry={reload} /> : <Loading />)}
      <Backup busy={busy} onFile={take} />
      {doomed && (
        <ConfirmDelete
          title={t("games.deleteTitle")}
          text={deleteText(doomed)}
          onDelete={() => deleteGame(doomed.id)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Page>
  );
}

function GameList({ tables, onDelete }: { tables: TableSummary[]; onDelete: (table: TableSummary) => void }) {
  const [shown, setShown] = useState(PAGE_SIZE);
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
        {tables.slice(0, shown).map((table) => (
          <GameCard
            key={table.id}
            table={table}
            version={versionOf(table, tables)}
            onDelete={() => onDelete(table)}
          />
        ))}
      </ul>
      {tables.length > shown && (
        <Button icon="down" onClick={() => setShown(shown + PAGE_SIZE)}>
          {t("games.more")}
        </Button>
      )}
    </>
  );
}
