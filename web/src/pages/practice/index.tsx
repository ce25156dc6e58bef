import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { playSound } from "../../audio";
import { PlanCard } from "../../coach/PlanCard";
import { untilReady, useLeaving, useWaiting } from "../../coach/readiness";
import { t } from "../../i18n";
import { Portrait } from "../../table/Portrait";
import { call } from "../../transport";
import type { Grade, Outcome } from "../../transport/wire";
import { Button, Failure, Loading, Page, useAction, useLoad } from "../../ui";
import { Callout } from "../common/Callout";
import { isSpent, notePuzzle, puzzleAfter, puzzleLink } from "../progress/puzzles";
import { playOn } from "../replay/playOn";
import { loadTimeline, type Timeline } from "../replay/timeline";
import { useAttempt } from "./useAttempt";
import "../replay/replay.css";
import "./practice.css";

/** #/try/ID/PLY lets a player make that decision again. With ?puzzle, it is one of their puzzles. */
export default function PracticePage({ args: [id = "", move], query }: PageProps) {
  const ply = Math.max(0, Math.trunc(Number(move)) || 0);
  const isPuzzle = query.has("puzzle");
  const [waiting, leaving] = [useWaiting({ id }), useLeaving()];
  const { data, error, reload } = useLoad(async () => {
    await untilReady({ id }, leaving);
    const [timeline, start] = await Promise.all([loadTimeline(id), call("attempt", { id, ply })]);
    return { timeline, start, ply };
  }, [id, ply]);
  return (
    <Page
      title={isPuzzle ? t("practice.puzzle") : t("practice.try")}
      back={isPuzzle ? "#/progress" : `#/review/${id}/${ply}`}
      wide
      class="replay practice"
    >
      {data && <Practice key={data.ply} {...data} isPuzzle={isPuzzle} />}
      {!data &&
        (error ? (
          <Failure error={error} onRetry={reload} />
        ) : (
          <Loading text={waiting ? t(`coach.waiting.${waiting.waiting_for}`) : undefined} />
        ))}
    </Page>
  );
}

interface PracticeProps {
  timeline: Timeline;
  ply: number;
  start: Outcome;
  isPuzzle: boolean;
}

const isGood = ({ verdict }: Grade) => verdict === "best" || verdict === "good";

function Practice({ timeline, ply, start, isPuzzle }: PracticeProps) {
  const { state, game } = timeline;
  const seat = start.view.active;
  const seats = timeline.seats.map((each, index) => ({ ...each, mine: index === seat, bot: false }));
  const trial = useAttempt(timeline, ply, start);
  const [shown, setShown] = useState<"played" | "better">("played");
  const [revealed, setRevealed] = useState(false);
  const verdict = useRef<HTMLDivElement>(null);
  const grade = trial.settled ? trial.outcome.grade : null;
  const plan = grade?.[shown].plan;
  const [goOn, starting] = useAction(() => playOn(state.id, { ply, seat, moves: trial.moves }));

  const [isLate, setLate] = useState(false);
  // Before the paint, or "Next puzzle" would lead to this one.
  useLayoutEffect(() => {
    if (!grade) return;
    setLate(isPuzzle && isSpent(state.id, ply));
    // A review shows the answer, so a try from there solves nothing.
    notePuzzle(state.id, ply, isPuzzle && isGood(grade));
    playSound(isGood(grade) ? "win" : "nudge");
    verdict.current?.focus();
  }, [grade]);

  const again = () => {
    setShown("played");
    trial.restart();
  };
  const reveal = () => {
    setRevealed(true);
    setShown("better");
  };
  const card = (side: typeof shown, title: string, graded: Grade) => (
    <PlanCard
      title={title}
      tone={isGood(graded) ? "better" : side}
      choice={graded[side]}
      after={side === "better" ? graded.played : undefined}
      scene={{ game, seats, view: start.view }}
      shown={shown === side}
      onShow={() => setShown(side)}
    />
  );
  const next = isPuzzle && grade ? puzzleAfter(state.id, ply) : undefined;

  return (
    <div class="replay-body" data-settled={trial.settled} data-moves={trial.moves.length}>
      <div class="replay-side">
        {grade ? (
          <div ref={verdict} class="panel stack practice-verdict" tabIndex={-1}>
            <Callout tone={isGood(grade) ? "good" : "note"} role="status">
              <strong>{t(`practice.verdict.${grade.verdict}`)}</strong>
              {isLate && isGood(grade) && <p>{t("practice.late")}</p>}
            </Callout>
            {card("played", t("practice.yours"), grade)}
            {grade.verdict !== "best" && revealed && card("better", t("review.better"), grade)}
            <div class="practice-actions">
              <Button kind={isGood(grade) ? "plain" : "primary"} icon="again" onClick={again}>
                {t("practice.again")}
              </Button>
              {grade.verdict !== "best" && !revealed && (
                <Button icon="hint" onClick={reveal}>
                  {t("practice.reveal")}
                </Button>
              )}
              {!trial.outcome.is_over && (
                <Button icon="bot" disabled={starting} onClick={goOn}>
                  {t("table.play_on")}
                </Button>
              )}
              {isPuzzle && (
                <Button
                  kind="go"
                  icon={next ? "next" : "check"}
                  href={next ? puzzleLink(next) : "#/progress"}
                >
                  {next ? t("practice.next") : t("practice.done")}
                </Button>
              )}
            </div>
          </div>
        ) : (
          <div class="panel practice-task">
            <Portrait game={game} avatar={seats[seat]?.avatar ?? 0} />
            <p>{t("practice.task", { name: seats[seat]?.name })}</p>
            <Button
              icon="undo"
              label={t("table.undo")}
              disabled={!trial.settled || trial.moves.length === 0}
              onClick={trial.undo}
            />
          </div>
        )}
      </div>
      <section class="viewer" aria-label={game.title}>
        <div class="viewer-board">
          <game.Board
            view={grade ? start.view : trial.view}
            event={trial.event}
            duration={trial.duration}
            seats={seats}
            legalMoves={trial.settled ? trial.outcome.legal_moves : []}
            chance={null}
            onMove={trial.move}
            hint={plan?.[0] ?? null}
            plan={plan}
            against={revealed ? grade?.[shown].against : undefined}
            readOnly={grade !== null}
            onSkip={trial.player.skip}
          />
        </div>
      </section>
    </div>
  );
}
