import { gameModule } from "../../games/catalogue";
import { formatList, t } from "../../i18n";
import { seatedNames } from "../../table/seats";
import type { TableSummary } from "../../transport/wire";
import { Button, Icon } from "../../ui";
import { versionOf } from "../games/versions";
import { summons, waitingFirst } from "../games/waiting";

/** More are shown if others wait there. The rest are under "Your games", which counts those that wait. */
const [USUAL, MOST] = [2, 4];

function Unfinished({ table, version }: { table: TableSummary; version: string | null }) {
  const game = gameModule(table.game);
  const seated = table.seats.filter((seat) => seat.kind !== "open");
  const waits = summons(table);
  return (
    <Button class="continue" href={`#/t/${table.id}`}>
      <span class="continue-figures">
        {seated.map(({ avatar }) => (
          <game.Figure key={avatar} avatar={avatar} />
        ))}
      </span>
      <span class="continue-words">
        {waits && <strong>{waits}</strong>}
        {t("home.continue", { game: game.title })} <bdi>{formatList(seatedNames(seated))}</bdi>
        {version && <small>{version}</small>}
      </span>
      <Icon name="next" />
    </Button>
  );
}

export function Continue({ tables }: { tables: readonly TableSummary[] }) {
  const unfinished = tables.filter((table) => table.status !== "over");
  if (unfinished.length === 0) return null;
  const shown = Math.min(MOST, Math.max(USUAL, unfinished.filter(summons).length));
  return (
    <div class="continues">
      {waitingFirst(unfinished)
        .slice(0, shown)
        .map((table) => (
          <Unfinished key={table.id} table={table} version={versionOf(table, tables)} />
        ))}
    </div>
  );
}
