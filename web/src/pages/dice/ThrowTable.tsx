import { useState } from "preact/hooks";
import { Die } from "../../art/Die";
import { t } from "../../i18n";
import { Button, Icon } from "../../ui";
import type { CheckedThrow } from "./scheme";

const FIRST_ROWS = 6;
const MORE_ROWS = 100;

function Outcome({ word, picks }: { word: string; picks: number[] }) {
  if (word === "stalk") return <>{t("dice.stalk", { card: (picks[0] ?? 0) + 1 })}</>;
  return (
    <span class="throw-dice" role="img" aria-label={picks.join(" ")}>
      {picks.map((face, index) => (
        <Die key={index} face={face} size={24} />
      ))}
    </span>
  );
}

/** Every throw beside its recomputed twin, those that differ first. */
export function ThrowTable({ id, throws }: { id: string; throws: CheckedThrow[] }) {
  const [shown, setShown] = useState(FIRST_ROWS);
  const rows = [...throws].sort((a, b) => Number(a.ok) - Number(b.ok)).slice(0, shown);
  return (
    <section class="panel stack">
      <h2>{t("dice.throws")}</h2>
      <table class="throw-table">
        <thead>
          <tr>
            <th scope="col">{t("dice.move")}</th>
            <th scope="col">{t("dice.recorded")}</th>
            <th scope="col">{t("dice.recomputed")}</th>
            <th scope="col">
              <span class="visually-hidden">{t("dice.same")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ ply, word, recorded, recomputed, ok }) => (
            <tr key={ply} class={ok ? undefined : "differs"}>
              <th scope="row">
                <a href={`#/replay/${id}/${ply + 1}`}>{ply + 1}</a>
              </th>
              <td>
                <Outcome word={word} picks={recorded} />
              </td>
              <td>
                <Outcome word={word} picks={recomputed} />
              </td>
              <td>
                <Icon name={ok ? "check" : "close"} />
                <span class="visually-hidden">{t("dice.match", { ok })}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {throws.length > shown && (
        <Button icon="down" onClick={() => setShown(shown + MORE_ROWS)}>
          {t("games.more")}
        </Button>
      )}
    </section>
  );
}
