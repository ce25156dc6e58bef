import { figure, percent } from "../../coach/words";
import { t } from "../../i18n";
import type { SeatReview } from "../../transport/wire";
import { Meter } from "../common/Meter";

/** The steps from the chance at the start to the result. They are rounded so that what is shown adds up. */
function ledger(review: SeatReview) {
  const round = (share: number) => Math.round(1000 * share) / 1000;
  const [start, result] = [round(review.start), round(review.result)];
  const [own, others] = [round(review.own_decisions), round(review.other_decisions)];
  const afterLuck = result - own - others;
  return [
    { name: t("review.start"), from: 0, to: review.start, kind: "level" },
    { name: t("review.luck"), from: start, to: afterLuck, kind: "change" },
    { name: t("review.decisions"), from: afterLuck, to: result, kind: "change" },
    { name: t("review.own"), from: 0, to: own, kind: "part" },
    { name: t("review.others"), from: 0, to: others, kind: "part" },
    { name: t("review.result"), from: 0, to: review.result, kind: "level" },
  ];
}

/** Luck and decisions may pull different ways, and then neither "did more" nor "cost more" is true. */
export function answerOf(name: string, luck: number, decisions: number): string | null {
  if (luck === 0 && decisions === 0) return null;
  const params = { name, won: luck + decisions > 0 };
  const byLuck = Math.abs(luck) >= Math.abs(decisions);
  if (luck * decisions < 0) return t(byLuck ? "review.luckOutweighs" : "review.decisionsOutweigh", params);
  return t(byLuck ? "review.byLuck" : "review.byDecisions", params);
}

/** The answer to "was it luck?" for one player. */
export function Verdict({ name, review, exact }: { name: string; review: SeatReview; exact: boolean }) {
  const rows = ledger(review);
  const ends = rows.flatMap(({ kind, to }) => (kind === "part" ? [] : [to]));
  const [low, high] = [Math.min(0, ...ends), Math.max(1, ...ends)];
  const scaled = (share: number) => (share - low) / (high - low);
  const [luck = 0, decisions = 0] = rows.slice(1).map(({ from, to }) => Math.round(1000 * (to - from)));
  const answer = answerOf(name, luck, decisions);
  return (
    <section class="panel stack verdict">
      <h2>{t("review.question")}</h2>
      {answer && <p class="verdict-answer">{answer}</p>}
      <table class="meters">
        <tbody>
          {rows.map(({ name, from, to, kind }) => (
            <tr key={name} class={`verdict-${kind}`}>
              <th scope="row">{name}</th>
              <td>
                {kind !== "part" && (
                  <Meter
                    from={scaled(from)}
                    to={scaled(to)}
                    colour={kind === "change" ? `var(--${to < from ? "berry" : "meadow"})` : undefined}
                  />
                )}
              </td>
              <td>{kind === "level" ? figure(to) : percent(to - from, { digits: 1, signed: true })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{exact ? t("review.exact") : t("review.estimated")}</p>
    </section>
  );
}
