import { LookDeeper } from "../../coach/LookDeeper";
import { PlanCard } from "../../coach/PlanCard";
import { PlayedLike } from "../../coach/PlayedLike";
import { figure, percent, planText } from "../../coach/words";
import { formatList, t } from "../../i18n";
import type { RankedMove, SeatReview, Throw } from "../../transport/wire";
import { Button } from "../../ui";
import { Callout } from "../common/Callout";
import { PrincipleLink } from "../principles/PrincipleLink";
import { label, type Timeline, viewAt } from "../replay/timeline";

/** A position that the review points at, and the plan to show in it. */
export interface Moment {
  ply: number;
  plan?: string[];
  against?: string[];
  caption?: string;
}

interface MomentsProps {
  timeline: Timeline;
  onShow: (moment: Moment) => void;
}

interface DecisionsProps extends MomentsProps {
  name: string;
  review: SeatReview;
  shown: Moment | null;
}

const GRADES = ["inaccuracy", "mistake", "blunder"];

/** The costliest decisions, but for those that are too cheap to be called errors. */
export const errorsOf = ({ costliest }: SeatReview) =>
  costliest.filter(({ verdict }) => GRADES.includes(verdict));

/** A player's costliest errors, each beside the nearest better plan. Either can be shown on the board. */
export function Decisions({ timeline, name, review, shown, onShow }: DecisionsProps) {
  const option = (ply: number, tone: "played" | "better", choice: RankedMove, after?: RankedMove) => {
    const scene = { game: timeline.game, seats: timeline.seats, view: viewAt(timeline, ply) };
    const title = tone === "played" ? t("review.played") : t("review.better");
    const { plan, against } = choice;
    return (
      <PlanCard
        {...{ title, tone, choice, after, scene }}
        shown={shown?.plan === plan}
        onShow={() => onShow({ ply, plan, against, caption: `${title} · ${planText(plan, scene)}` })}
      />
    );
  };
  const errors = errorsOf(review);
  const counts = GRADES.filter((grade) => review.errors[grade]).map((grade) =>
    t(`review.count.${grade}`, { count: review.errors[grade] }),
  );
  return (
    <section class="panel stack">
      <h2>{t("review.howWell")}</h2>
      {review.level && <PlayedLike name={name} level={review.level} />}
      {errors.length === 0 ? (
        <Callout tone="good">{t("review.flawless")}</Callout>
      ) : (
        <p class="soft">{t("review.errors", { errors: formatList(counts), choices: review.choices })}</p>
      )}
      {errors.map(({ ply, start, cost, verdict, played, better }, rank) => (
        <div key={ply} class="decision">
          <h3>
            <span class="rank">{rank + 1}</span>
            {t(`review.grade.${verdict}`)} ·{" "}
            {t("review.cost", { ply: ply + 1, cost: percent(cost, { digits: 1 }) })}
          </h3>
          {option(ply, "played", played)}
          {option(ply, "better", better, played)}
          {played.win_chance + cost - better.win_chance >= 0.001 && (
            <p class="soft">{t("review.bestReaches", { chance: figure(played.win_chance + cost) })}</p>
          )}
          <div class="decision-actions">
            <Button icon="again" href={`#/try/${timeline.state.id}/${start}`}>
              {t("practice.try")}
            </Button>
            <LookDeeper
              decision={{ id: timeline.state.id, ply }}
              scene={{ game: timeline.game, seats: timeline.seats, view: viewAt(timeline, ply) }}
              also={[{ plan: played.plan, title: t("review.played") }, { plan: better.plan }]}
            />
            {played.idea && <PrincipleLink game={timeline.game.name} idea={played.idea} />}
          </div>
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
