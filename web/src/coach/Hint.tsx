import { useEffect, useLayoutEffect } from "preact/hooks";
import { say } from "../audio";
import { t } from "../i18n";
import { errorText } from "../transport/errors";
import { announce, Button, classes, Icon } from "../ui";
import { LookDeeper } from "./LookDeeper";
import type { Hint } from "./useHint";
import { againstText, chanceText, planSteps, planText, reasonText, type Scene } from "./words";
import "./coach.css";

/** On a phone, this many letters are as high as two buttons. */
const LONG_REASON = 100;

export function HintButton({ hint, disabled }: { hint: Hint; disabled: boolean }) {
  return (
    <Button
      icon="hint"
      label={t("coach.hint")}
      pressed={hint.open}
      disabled={disabled && !hint.open}
      onClick={hint.toggle}
    />
  );
}

/** The plan in words, what it is for, and its chance. It takes room of its own, so it covers nothing. */
export function HintPanel({ hint, scene }: { hint: Hint; scene: Scene }) {
  const { answer, shown, plan, error, close } = hint;
  const reason = shown ? reasonText(shown, scene) : "";

  useLayoutEffect(() => {
    const dismiss = ({ key }: KeyboardEvent) => key === "Escape" && close();
    addEventListener("keydown", dismiss);
    return () => removeEventListener("keydown", dismiss);
  }, []);
  useEffect(() => {
    if (!shown) return;
    for (const [index, words] of [...planSteps(plan, scene), reason].entries()) {
      announce(words);
      void say(words, { queue: index > 0 });
    }
  }, [shown]);

  return (
    <div class={classes("hint-panel", reason.length > LONG_REASON && "long")}>
      <button type="button" class="hint-words" onClick={close}>
        {answer && shown ? (
          <>
            <strong>{planText(plan, scene)}</strong> <span>{reason}</span> <i>{againstText(shown, scene)}</i>{" "}
            <small>{chanceText(shown.win_chance, answer)}</small>
          </>
        ) : (
          <span role="status">{error ? errorText(error) : t("coach.thinking")}</span>
        )}
        <span class="visually-hidden">{t("app.close")}</span>
        <Icon name="close" />
      </button>
      {shown && <LookDeeper iconOnly decision={hint.decision} scene={scene} also={[{ plan }]} />}
      {shown && hint.count > 1 && (
        <Button
          class="hint-next"
          icon="right"
          label={t("coach.nextPlan", { rank: hint.rank + 1, count: hint.count })}
          onClick={hint.next}
        >
          {hint.rank + 1}/{hint.count}
        </Button>
      )}
    </div>
  );
}
