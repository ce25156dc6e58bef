import type { ComponentChildren } from "preact";
import { percent } from "../../coach/words";
import { t } from "../../i18n";
import { classes, Icon } from "../../ui";
import { formatDate } from "../common/dates";
import { errorOf, luckOf } from "./figures";
import type { Played } from "./history";
import { keptGames } from "./puzzles";

const errorText = (share: number) => percent(share, { digits: 2 });
const luckText = (share: number) => percent(share, { signed: true });

interface RowProps {
  title: string;
  total: string;
  /** What the top and the bottom of the plot stand for. */
  scale?: [string, string];
  kind: string;
  children: ComponentChildren;
}

function Row({ title, total, scale, kind, children }: RowProps) {
  return (
    <div class="trend-row">
      <h3>
        {title} <b>{total}</b>
      </h3>
      <div class="trend-scale" aria-hidden="true">
        {scale?.map((label) => (
          <small key={label}>{label}</small>
        ))}
      </div>
      <div class={`trend-plot ${kind}`} aria-hidden="true">
        {children}
      </div>
    </div>
  );
}

/** Three charts, one above the other, with a column for each game. A table gives the same figures. */
export function Trend({ games }: { games: readonly Played[] }) {
  const errors = games.map((game) => errorOf([game]));
  const worst = Math.max(0.001, ...errors);
  const widest = Math.max(0.5, ...games.map(({ luck }) => Math.abs(luck)));
  const won = games.filter((game) => game.won).length;
  const bar = (index: number, share: number, tone: string) => (
    <span key={index}>
      <span class={classes("trend-bar", tone)} style={{ height: `${100 * share}%` }} />
    </span>
  );
  return (
    <section class="panel stack trend">
      <h2>{t("progress.latest", { count: games.length })}</h2>
      <Row kind="results" title={t("progress.won")} total={t("progress.of", { won, count: games.length })}>
        {games.map((game, index) => (
          <span key={index} class={classes(game.won && "won")}>
            <Icon name={game.won ? "trophy" : "minus"} />
          </span>
        ))}
      </Row>
      <Row
        kind="errors"
        title={t("progress.error")}
        total={errorText(errorOf(games))}
        scale={[errorText(worst), percent(0)]}
      >
        {errors.map((error, index) => bar(index, error / worst, "loss"))}
      </Row>
      <Row
        kind="luck"
        title={t("review.luck")}
        total={luckText(luckOf(games))}
        scale={[luckText(widest), luckText(-widest)]}
      >
        {games.map(({ luck }, index) => bar(index, Math.abs(luck) / widest / 2, luck < 0 ? "down" : "up"))}
      </Row>
      <p class="soft">{t("progress.meaning")}</p>
      <Figures games={games} />
    </section>
  );
}

function Figures({ games }: { games: readonly Played[] }) {
  return (
    <details class="trend-figures">
      <summary>{t("progress.each")}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("review.title")}</th>
            <th scope="col">{t("progress.won")}</th>
            <th scope="col">{t("progress.error")}</th>
            <th scope="col">{t("review.luck")}</th>
          </tr>
        </thead>
        <tbody>
          {[...games].reverse().map((game, index) => (
            <tr key={index}>
              <th scope="row">
                {keptGames.value?.has(game.id) ? (
                  <a href={`#/review/${game.id}`}>{formatDate(game.ended)}</a>
                ) : (
                  formatDate(game.ended)
                )}
              </th>
              <td>{t("dice.match", { ok: game.won })}</td>
              <td>{errorText(errorOf([game]))}</td>
              <td>{luckText(game.luck)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
