import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { Callout } from "../pages/common/Callout";
import type { Decision } from "../pages/practice/useAttempt";
import { errorText } from "../transport/errors";
import type { RolledPlan, Rollout } from "../transport/wire";
import { Button, classes, Dialog } from "../ui";
import { useRollout } from "./useRollout";
import { figure, planText, type Scene } from "./words";
import "./deeper.css";

interface DeeperProps {
  decision: Decision;
  scene: Scene;
  /** Plans that the player is looking at, to play out besides the coach's best. */
  also?: { plan: string[]; title?: string }[];
}

/** A button that has the coach play the plans out, for a player who doubts a hint or a verdict. */
export function LookDeeper({ iconOnly, ...props }: DeeperProps & { iconOnly?: boolean }) {
  const [open, setOpen] = useState(false);
  const title = t("deeper.title");
  return (
    <>
      <Button class="look-deeper" icon="search" label={title} onClick={() => setOpen(true)}>
        {!iconOnly && title}
      </Button>
      {open && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps keys from the hint and the replay behind
        <div class="deeper-holder" onKeyDown={(event) => event.stopPropagation()}>
          <Dialog title={title} class="deeper" onClose={() => setOpen(false)}>
            <Findings {...props} />
          </Dialog>
        </div>
      )}
    </>
  );
}

function Findings({ decision, scene, also = [] }: DeeperProps) {
  const { rollout, error, running, toggle } = useRollout(
    decision,
    also.map(({ plan }) => plan),
  );
  // In the coach's order, so that rows stay put while the lead changes.
  const plans = [...(rollout?.plans ?? [])].sort((one, other) => other.coach_chance - one.coach_chance);
  const span = 1.25 * Math.max(0.03, ...plans.map(({ behind }) => Math.ceil(behind * 50) / 50));
  const titleOf = ({ plan }: RolledPlan) => also.find((each) => each.plan.join() === plan.join())?.title;
  const finding = findingOf(rollout, running);
  return (
    <>
      <div class="deeper-head">
        <Callout tone={error ? "bad" : finding === "confirmed" ? "good" : "note"} role="status">
          <strong>{error ? errorText(error) : t(`deeper.finding.${finding}`)}</strong>
        </Callout>
        {!rollout?.finished && (
          <Button icon={running ? "pause" : "play"} onClick={toggle}>
            {running ? t("deeper.stop") : t("deeper.goOn")}
          </Button>
        )}
      </div>
      {plans.length > 0 && (
        <ul class="deeper-plans">
          {plans.map((plan) => (
            <li key={plan.plan.join()} class={classes("deeper-plan", plan.standing)}>
              <div class="deeper-tags">
                {plan.is_hint && <span>{t("deeper.coachs")}</span>}
                {titleOf(plan) && <span>{titleOf(plan)}</span>}
              </div>
              <strong>{planText(plan.plan, scene)}</strong>
              <b>{figure(plan.win_chance)}</b>
              {plans.length > 1 && <Gap plan={plan} span={span} />}
            </li>
          ))}
        </ul>
      )}
      <small class="soft">
        {rollout?.exact ? t("deeper.exact") : t("deeper.method", { count: rollout?.playouts ?? 0 })}
      </small>
    </>
  );
}

function findingOf(rollout: Rollout | undefined, running: boolean) {
  if (!rollout?.finished) return running ? "running" : "stopped";
  return rollout.plans.length === 1 ? "alone" : rollout.finding;
}

const points = (share: number) =>
  (100 * share).toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The line stands for the leading plan. Another is told apart once its band no longer reaches the line. */
function Gap({
  plan: { behind, behind_margin: margin, standing },
  span,
}: {
  plan: RolledPlan;
  span: number;
}) {
  const at = (gap: number) => Math.min(100, Math.max(0, 80 * (1 - gap / span)));
  const gap = margin ? `${points(behind)}\u00a0±\u00a0${points(margin)}` : points(behind);
  return (
    <>
      <span class="deeper-gap" aria-hidden="true">
        <span style={{ left: `${at(behind + margin)}%`, right: `${100 - at(behind - margin)}%` }} />
      </span>
      <small>{t(`deeper.standing.${standing}`, { gap })}</small>
    </>
  );
}
