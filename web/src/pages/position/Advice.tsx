import { useEffect, useRef, useState } from "preact/hooks";
import "../../coach/plans.css";
import { ChanceBar } from "../../coach/ChanceBar";
import { Lesson } from "../../coach/Lesson";
import { LookDeeper } from "../../coach/LookDeeper";
import { untilReady, useLeaving, useWaiting } from "../../coach/readiness";
import { againstText, chanceText, planText, reasonText, type Scene } from "../../coach/words";
import { t } from "../../i18n";
import { call } from "../../transport";
import type { PositionDraft } from "../../transport/wire";
import { Failure, useLoad } from "../../ui";

const PLANS = 4;

/** The coach's view of a possible position. The plan that is tapped lies on the board. */
export function Advice({ draft, scene }: { draft: PositionDraft; scene: Scene }) {
  const { game, board, position } = draft;
  const preparation = { game, board, position, players: scene.seats.length };
  const [waiting, leaving] = [useWaiting(preparation), useLeaving()];
  const { data, error, reload } = useLoad(async () => {
    await untilReady(preparation, leaving);
    return call("judgePosition", draft);
  }, [position]);
  const panel = useRef<HTMLElement>(null);
  const [rank, setRank] = useState(0);
  const shown = data?.plans[rank]?.plan;
  useEffect(() => panel.current?.scrollIntoView(), [data, rank]);
  if (error) return <Failure error={error} onRetry={reload} />;
  return (
    <section ref={panel} class="panel stack position-advice" aria-live="polite">
      <div class="position-board">
        <scene.game.Board
          view={scene.view}
          event={null}
          duration={0}
          seats={scene.seats}
          legalMoves={[]}
          chance={null}
          onMove={() => {}}
          hint={shown?.[0] ?? null}
          plan={shown}
          captioned
          readOnly
        />
      </div>
      {data ? (
        <ChanceBar seats={scene.seats} chances={data.win_chances} />
      ) : waiting ? (
        <Lesson game={scene.game} waiting={waiting} />
      ) : (
        <p>{t("coach.thinking")}</p>
      )}
      {data?.plans.length === 0 && <p>{t("position.no_choice")}</p>}
      {data && data.plans.length > 0 && (
        <ol class="stack">
          {data.plans.slice(0, PLANS).map((plan, at) => (
            <li key={plan.plan.join()}>
              <button type="button" class="moment" aria-pressed={at === rank} onClick={() => setRank(at)}>
                <strong>{planText(plan.plan, scene)}</strong>
                <span>
                  {reasonText(plan, scene)} <i>{againstText(plan, scene)}</i>
                </span>
                <small>{chanceText(plan.win_chance, data)}</small>
              </button>
            </li>
          ))}
        </ol>
      )}
      {data && data.plans.length > 0 && <LookDeeper decision={draft} scene={scene} />}
    </section>
  );
}
