import { gameModule } from "../../games/catalogue";
import { formatList, t } from "../../i18n";
import { Portrait } from "../../table/Portrait";
import { playAgain } from "../../table/rematch";
import { seatNames } from "../../table/seats";
import type { TableSummary } from "../../transport/wire";
import { Button, classes, Icon, Note, useAction } from "../../ui";
import { formatDate } from "../common/dates";
import { exportGame } from "../common/files";
import { summons } from "./waiting";

function standing({ status, halt, seats, winners, to_move, thrower, you }: TableSummary): string {
  const names = seatNames(seats);
  if (halt) return t(`games.halt.${halt}`);
  if (status === "lobby") return t("games.waiting");
  if (status === "over") {
    const won = names.filter((_, seat) => winners.includes(seat));
    return t("games.won", { count: won.length, names: formatList(won) });
  }
  const next = to_move ?? thrower;
  if (next === null) return t("games.unfinished");
  return t("games.turn", { name: names[next], yours: you.seats.length === 1 && you.seats[0] === next });
}

interface GameCardProps {
  table: TableSummary;
  version: string | null;
  onDelete: () => void;
}

export function GameCard({ table, version, onDelete }: GameCardProps) {
  const game = gameModule(table.game);
  const played = new Date(1000 * table.played);
  const names = seatNames(table.seats);
  const waits = summons(table);
  return (
    <div class={classes("panel saved-game", waits && "waiting")}>
      {waits && (
        <p class="saved-game-summons">
          <Icon name="clock" />
          {waits}
        </p>
      )}
      <div class="saved-game-head">
        <div class="saved-game-cover">
          <game.Cover />
        </div>
        <div>
          <h2>{game.title}</h2>
          <p>{standing(table)}</p>
          <time class="soft" dateTime={played.toISOString()}>
            {formatDate(table.played, { timeStyle: "short" })}
          </time>
        </div>
        <Button kind="quiet" icon="trash" label={t("games.delete")} onClick={onDelete} />
      </div>
      {version && (
        <Note>
          <strong>{version}</strong>
          <br />
          {t("games.parted")}
        </Note>
      )}
      <ul class="plain-list saved-game-seats">
        {table.seats.map((seat, index) => (
          <li key={seat.avatar} class={table.winners.includes(index) ? "won" : undefined}>
            <Portrait game={game} avatar={seat.avatar} />
            <span>
              <bdi class="name">{names[index]}</bdi>
              {(seat.left || seat.stand_in) && table.status !== "over" && (
                <small>{seat.left ? t("seat.left") : t("seat.stand_in")}</small>
              )}
              {seat.kind === "open" && !seat.left && <small>{t("seat.open")}</small>}
              {seat.kind === "bot" && (
                <small>
                  <Icon name="bot" /> {t(`level.${seat.level}`)}
                </small>
              )}
            </span>
            {table.winners.includes(index) && <Icon name="trophy" />}
            {table.status !== "lobby" && <strong>{table.scores[index]}</strong>}
          </li>
        ))}
      </ul>
      <Actions table={table} />
    </div>
  );
}

function Actions({ table }: { table: TableSummary }) {
  const { id, status, plies, you } = table;
  const [again] = useAction(() => playAgain(id, { replace: false }));
  return (
    <div class="row saved-game-actions">
      {status === "over" && (you.host || you.seats.length > 0) && (
        <Button kind="go" icon="again" onClick={again}>
          {t("over.rematch")}
        </Button>
      )}
      {status === "over" ? (
        <Button kind="primary" icon="chart" href={`#/review/${id}`}>
          {t("review.title")}
        </Button>
      ) : (
        <Button kind="go" icon="play" href={`#/t/${id}`}>
          {t("games.continue")}
        </Button>
      )}
      {plies > 0 && (
        <>
          <Button icon="eye" href={`#/replay/${id}`}>
            {t("replay.title")}
          </Button>
          <Button kind="quiet" icon="dice" href={`#/dice/${id}`}>
            {t("dice.title")}
          </Button>
          <Button kind="quiet" icon="download" onClick={() => exportGame(table)}>
            {t("games.export")}
          </Button>
        </>
      )}
    </div>
  );
}
