import { useEffect, useState } from "preact/hooks";
import { host } from "#host";
import { percent } from "../../../coach/words";
import { hasMessage, t } from "../../../i18n";
import { Callout } from "../../../pages/common/Callout";
import { saveFile } from "../../../pages/common/files";
import { Meter } from "../../../pages/common/Meter";
import { ApiError, errorText } from "../../../transport/errors";
import { announce, Button } from "../../../ui";
import { columnName } from "../columnNames";
import { type BalanceReport, fetchBalance } from "./balanceReport";
import { PlayerCount } from "./fields";
import type { Column } from "./model";
import type { Rate } from "./wire";

function failureText(error: unknown): string {
  if (!(error instanceof ApiError)) return errorText(error);
  if (error.code === "too_many") return t("balance.busy");
  return error.code === "too_long" ? t("balance.slow", { command: "ratz balance" }) : errorText(error);
}

/** Starts a quick balance report on the board, and shows it. */
export function Balance({ toml, columns }: { toml: string | null; columns: Column[] }) {
  const [players, setPlayers] = useState(3);
  const [trial, setTrial] = useState<{ board: string; players: number } | null>(null);
  const [tried, setTried] = useState(columns);
  const [progress, setProgress] = useState(0);
  const [outcome, setOutcome] = useState<{ report?: BalanceReport; error?: unknown } | null>(null);

  useEffect(() => {
    setProgress(0);
    setOutcome(null);
    if (!trial) return;
    setTried(columns);
    const abort = new AbortController();
    fetchBalance(trial, abort.signal, setProgress).then(
      (report) => {
        setOutcome({ report });
        announce(t("balance.done"));
      },
      (error) => abort.signal.aborted || setOutcome({ error }),
    );
    return () => abort.abort();
  }, [trial]);

  const running = trial !== null && outcome === null;
  return (
    <section class="panel stack balance">
      <h2>{t("balance.title")}</h2>
      <p>{t("balance.about")}</p>
      {host.hasServer && (
        <div class="row balance-start">
          <PlayerCount value={players} onChange={setPlayers} />
          <Button
            kind={running ? "plain" : "primary"}
            icon={running ? "close" : "bot"}
            disabled={!running && !toml}
            onClick={() => setTrial(running || !toml ? null : { board: toml, players })}
          >
            {running ? t("app.cancel") : t("balance.start")}
          </Button>
        </div>
      )}
      {running && (
        <div role="progressbar" aria-label={t("balance.title")} aria-valuenow={Math.round(100 * progress)}>
          <Meter to={progress} colour="var(--meadow)" />
        </div>
      )}
      {outcome?.error !== undefined && (
        <Callout tone="bad" role="alert">
          {failureText(outcome.error)}
        </Callout>
      )}
      {outcome?.report && trial?.board !== toml && <Callout tone="note">{t("balance.stale")}</Callout>}
      {outcome?.report && <Report report={outcome.report} tried={tried} />}
    </section>
  );
}

function Report({ report: { figures, findings, html }, tried }: { report: BalanceReport; tried: Column[] }) {
  const { players, games, seats, columns, turns, hunted, luck, sausage } = figures;
  const named = (id: string) => columnName({ board: { columns: tried } }, id);
  const margin = Math.max(...seats.map(({ low, high }) => (high - low) / 2));
  return (
    <>
      {findings.length === 0 && <Callout tone="good">{t("balance.fine")}</Callout>}
      {findings.map(({ code, params, text }) => (
        <Callout key={text} tone="bad">
          {hasMessage(`balance.finding.${code}`)
            ? t(`balance.finding.${code}`, {
                ...params,
                column: named(String(params.column)),
                better: named(String(params.better)),
                turns: Math.round(turns.mean),
              })
            : text}
        </Callout>
      ))}
      <p>
        {t("balance.summary", {
          games,
          players,
          turns: Math.round(turns.mean),
          hunted: hunted.rate,
          luck: luck.rate,
        })}{" "}
        {t("balance.sausage", { sausage })}
      </p>
      <Rates
        title={t("balance.seats", { margin })}
        rows={seats.map((rate, seat) => [t("balance.seat", { seat: seat + 1 }), rate])}
        tick={1 / players}
      />
      <Rates title={t("balance.columns")} rows={columns.map(({ id, paid }) => [named(id), paid])} />
      <Rates
        title={t("balance.shares")}
        rows={columns.flatMap(({ id, share }): [string, Rate][] => (share ? [[named(id), share]] : []))}
      />
      <Button icon="download" onClick={() => saveFile("balance.html", html)}>
        {t("balance.full")}
      </Button>
    </>
  );
}

function Rates({ title, rows, tick }: { title: string; rows: [string, Rate][]; tick?: number }) {
  return (
    <table class="meters">
      <caption>{title}</caption>
      <tbody>
        {rows.map(([name, { rate }], index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>
              <Meter to={rate} tick={tick} />
            </td>
            <td>{percent(rate)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
