import { PlanCard } from "../../coach/PlanCard";
import { percent, planText } from "../../coach/words";
import { t } from "../../i18n";
import type { RankedMove, SeatReview, Throw } from "../../transport/wire";
import { Button } from "../../ui";
import { Callout } from "../common/Callout";
import { label, type Timeline, viewAt } from "../replay/timeline";

/** A position that the review points at, and the plan to show in it. */
export interface Moment {
  ply: number;
  plan?: string[];
  caption?: string;
}

interface MomentsProps {
  timeline: Timeline;
  onShow: (moment: Moment) => void;
}

interface DecisionsProps extends MomentsProps {
  review: SeatReview;
  shown: Moment | null;
}

/** A player's costliest decisions, each beside the better plan. Either can be shown on the board. */
export function Decisions({ timeline, review, shown, onShow }: DecisionsProps) {
  const option = (ply: number, tone: "played" | "better", choice: RankedMove) => {
    const scene = { game: timeline.game, seats: timeline.seats, view: viewAt(timeline, ply) };
    const title = tone === "played" ? t("review.played") : t("review.better");
    const { plan } = choice;
    return (
      <PlanCard
        {...{ title, tone, choice, scene }}
        shown={shown?.plan === plan}
        onShow={() => onShow({ ply, plan, caption: `${title} · ${planText(plan, scene)}` })}
      />
    );
  };
  const tally = t("review.tally", { mistakes: review.mistakes, choices: review.choices });
  return (
    <section class="panel stack">
      <h2>{t("review.costliest")}</h2>
      {review.mistakes === 0 ? (
        <Callout tone="good">{t("review.flawless")}</Callout>
      ) : (
        <p class="soft">{tally}</p>
      )}
      {review.costliest.map(({ ply, start, cost, played, better }, rank) => (
        <div key={ply} class="decision">
          <h3>
            <span class="rank">{rank + 1}</span>
            {t("review.cost", { ply: ply + 1, cost: percent(cost, { digits: 1 }) })}
          </h3>
          <Button icon="again" href={`#/try/${timeline.state.id}/${start}`}>
            {t("practice.try")}
          </Button>
          {option(ply, "played", played)}
          {option(ply, "better", better)}
        </div>
      ))}
    </section>
  );
}

export function Throws({
  title,
  timeline,
  throws,
  onShow,
}: MomentsProps & { title: string; throws: Throw[] }) {
  if (throws.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {throws.map(({ ply, gain }) => {
        const step = timeline.steps[ply];
        return (
          <button key={ply} type="button" class="moment throw" onClick={() => onShow({ ply: ply + 1 })}>
            <strong>{step && label(timeline, step)}</strong>
            <b>{percent(gain, { digits: 1, signed: true })}</b>
            <small>{t("replay.place", { ply: ply + 1, total: timeline.steps.length })}</small>
          </button>
        );
      })}
    </section>
  );
}
