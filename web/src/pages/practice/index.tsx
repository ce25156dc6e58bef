import { useState } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { untilReady, useLeaving, useWaiting } from "../../coach/readiness";
import { t } from "../../i18n";
import type { Outcome, PlayOn } from "../../transport/wire";
import { Button, Failure, Loading, Page, useAction, useLoad } from "../../ui";
import { isSpent, notePuzzle, puzzleAfter, puzzleLink } from "../progress/puzzles";
import { playOn } from "../replay/playOn";
import { loadTimeline, type Timeline } from "../replay/timeline";
import { Practice } from "./Practice";
import { outcomeOf } from "./useAttempt";

/** #/try/ID/PLY lets a player make that decision again. With ?puzzle, it is one of their puzzles. */
export default function PracticePage({ args: [id = "", move], query }: PageProps) {
  const ply = Math.max(0, Math.trunc(Number(move)) || 0);
  const isPuzzle = query.has("puzzle");
  const [waiting, leaving] = [useWaiting({ id }), useLeaving()];
  const { data, error, reload } = useLoad(async () => {
    await untilReady({ id }, leaving);
    const [timeline, start] = await Promise.all([loadTimeline(id), outcomeOf({ id, ply })]);
    return { timeline, start, ply };
  }, [id, ply]);
  return (
    <Page
      title={isPuzzle ? t("practice.puzzle") : t("practice.try")}
      back={isPuzzle ? "#/progress" : `#/review/${id}/${ply}`}
      wide
      class="replay practice"
    >
      {data && <Retry key={data.ply} {...data} isPuzzle={isPuzzle} />}
      {!data &&
        (error ? (
          <Failure error={error} onRetry={reload} />
        ) : (
          <Loading text={waiting ? t(`coach.waiting.${waiting.waiting_for}`) : undefined} />
        ))}
    </Page>
  );
}

function GoOn({ id, from }: { id: string; from: PlayOn }) {
  const [start, busy] = useAction(() => playOn(id, from));
  return (
    <Button icon="bot" disabled={busy} onClick={start}>
      {t("table.play_on")}
    </Button>
  );
}

interface RetryProps {
  timeline: Timeline;
  ply: number;
  start: Outcome;
  isPuzzle: boolean;
}

function Retry({ timeline: { state, game, seats }, ply, start, isPuzzle }: RetryProps) {
  // Each answer is a new object, so that the link to the next puzzle is drawn again.
  const [{ isLate }, setAnswered] = useState({ isLate: false });

  function note(isGood: boolean) {
    setAnswered({ isLate: isPuzzle && isSpent(state.id, ply) });
    // A review shows the answer, so a try from there solves nothing.
    notePuzzle(state.id, ply, isPuzzle && isGood);
  }

  function actions(moves: string[], { is_over }: Outcome) {
    const next = isPuzzle ? puzzleAfter(state.id, ply) : undefined;
    return (
      <>
        {!is_over && <GoOn id={state.id} from={{ ply, seat: start.view.active, moves }} />}
        {isPuzzle && (
          <Button kind="go" icon={next ? "next" : "check"} href={next ? puzzleLink(next) : "#/progress"}>
            {next ? t("practice.next") : t("practice.done")}
          </Button>
        )}
      </>
    );
  }

  return (
    <Practice
      {...{ game, start, actions }}
      players={seats}
      decision={{ id: state.id, ply }}
      praise={isLate ? t("practice.late") : undefined}
      onAnswer={note}
    />
  );
}
