import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { playSound } from "../../audio";
import { LookDeeper } from "../../coach/LookDeeper";
import { PlanCard } from "../../coach/PlanCard";
import type { GameModule, Seat } from "../../games/contract";
import { t } from "../../i18n";
import { Portrait } from "../../table/Portrait";
import type { Grade, Outcome } from "../../transport/wire";
import { Button } from "../../ui";
import { Callout } from "../common/Callout";
import { type Decision, useAttempt } from "./useAttempt";
import "../replay/replay.css";
import "./practice.css";

interface PracticeProps {
  game: GameModule;
  players: readonly Seat[];
  decision: Decision;
  start: Outcome;
  /** More words for a good answer. */
  praise?: string;
  onAnswer?: (isGood: boolean) => void;
  /** Where to go on from an answer. */
  actions: (moves: string[], outcome: Outcome) => ComponentChildren;
}

const isGood = ({ verdict }: Grade) => verdict === "best" || verdict === "good";

/** One decision to make on the board, and then the coach's verdict on it. */
export function Practice({ game, players, decision, start, praise, onAnswer, actions }: PracticeProps) {
  const seat = start.view.active;
  const seats = players.map((each, index) => ({ ...each, mine: index === seat, bot: false }));
  const scene = { game, seats, view: start.view };
  const trial = useAttempt(scene, decision, start);
  const [shown, setShown] = useState<"played" | "better">("played");
  const [revealed, setRevealed] = useState(false);
  const verdict = useRef<HTMLDivElement>(null);
  const grade = trial.settled ? trial.outcome.grade : null;
  const plan = grade?.[shown].plan;

  // Before the paint, or "Next puzzle" would lead to this one.
  useLayoutEffect(() => {
    if (!grade) return;
    onAnswer?.(isGood(grade));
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
      scene={scene}
      shown={shown === side}
      onShow={() => setShown(side)}
    />
  );

  return (
    <div class="replay-body" data-settled={trial.settled} data-moves={trial.moves.length}>
      <div class="replay-side">
        {grade ? (
          <div ref={verdict} class="panel stack practice-verdict" tabIndex={-1}>
            <Callout tone={isGood(grade) ? "good" : "note"} role="status">
              <strong>{t(`practice.verdict.${grade.verdict}`)}</strong>
              {praise && isGood(grade) && <p>{praise}</p>}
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
              <LookDeeper
                {...{ decision, scene }}
                also={[{ plan: grade.played.plan, title: t("practice.yours") }]}
              />
              {actions(trial.moves, trial.outcome)}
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
