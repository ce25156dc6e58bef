import "./tutor.css";
import { useEffect } from "preact/hooks";
import { say } from "../audio";
import { t } from "../i18n";
import { Meter } from "../pages/common/Meter";
import { attempt, Button, Dialog } from "../ui";
import type { Doubt } from "./useTutor";
import { figure } from "./words";

/** It doesn't name the better move: finding that is the lesson, and the hint is one tap away. */
export function TutorDialog({ doubt: { grade, insist, reconsider } }: { doubt: Doubt }) {
  useEffect(() => void say(t("tutor.sure")), []);
  const thinkAgain = () => attempt(reconsider());
  return (
    <Dialog title={t("tutor.sure")} onClose={thinkAgain}>
      <div class="tutor-gap" aria-hidden="true">
        <span>{t("practice.yours")}</span>
        <Meter to={grade.played.win_chance} colour="var(--berry)" />
        <span>{t("review.better")}</span>
        <Meter to={grade.better.win_chance} colour="var(--meadow)" />
      </div>
      <p>
        {t("tutor.gap", {
          played: figure(grade.played.win_chance),
          better: figure(grade.better.win_chance),
        })}
      </p>
      <Button big autofocus kind="go" icon="undo" onClick={thinkAgain}>
        {t("tutor.again")}
      </Button>
      <Button icon="check" onClick={() => attempt(insist())}>
        {t("tutor.insist")}
      </Button>
    </Dialog>
  );
}
