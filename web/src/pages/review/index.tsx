import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { ChanceBar } from "../../coach/ChanceBar";
import { HintButton, HintPanel } from "../../coach/Hint";
import { Lesson } from "../../coach/Lesson";
import { useLeaving, useWaiting } from "../../coach/readiness";
import { useHint } from "../../coach/useHint";
import { Working } from "../../coach/Working";
import { t } from "../../i18n";
import type { Review } from "../../transport/wire";
import { Button, Choice, Failure, Page, useLoad } from "../../ui";
import { seatOptions } from "../common/seatOptions";
import { CopyLink } from "../replay/CopyLink";
import { KeepButton } from "../replay/KeepButton";
import { PlayOnButton } from "../replay/PlayOnButton";
import { loadTimeline, type Timeline, viewAt } from "../replay/timeline";
import { usePlayback } from "../replay/usePlayback";
import { Viewer } from "../replay/Viewer";
import { ChanceChart } from "./ChanceChart";
import { loadReview } from "./loadReview";
import { Decisions, errorsOf, type Moment, Throws } from "./Moments";
import { Verdict } from "./Verdict";
import "./review.css";

export default function ReviewPage({ args: [id = ""] }: PageProps) {
  const [share, setShare] = useState(0);
  const leaving = useLeaving([id]);
  const timeline = useLoad(() => loadTimeline(id), [id]);
  const review = useLoad(() => loadReview(id, setShare, leaving), [id]);
  const waiting = useWaiting({ id });
  if (timeline.data && review.data) return <Reviewed timeline={timeline.data} review={review.data} />;
  const failed = [timeline, review].filter((load) => load.error);
  const retry = () => {
    for (const load of failed) load.reload();
  };
  return (
    <Page title={t("review.title")} back="#/games" wide class="replay">
      {failed[0] ? (
        <Failure error={failed[0].error} onRetry={retry} />
      ) : (
        <div class="notice-screen">
          {waiting && timeline.data ? (
            <Lesson game={timeline.data.game} waiting={waiting} />
          ) : (
            <Working text={t("coach.reviewing")} share={share} />
          )}
        </div>
      )}
    </Page>
  );
}

function Reviewed({ timeline, review }: { timeline: Timeline; review: Review }) {
  const { state, game, seats } = timeline;
  const playback = usePlayback(timeline);
  const { ply } = playback;
  const [seat, setSeat] = useState(state.you.seats[0] ?? 0);
  const [picked, setPicked] = useState<Moment | null>(null);
  const hint = useHint(state.id, state.history.slice(0, ply), { past: true });
  const body = useRef<HTMLDivElement>(null);
  const moment = picked?.ply === ply ? picked : null;
  const played = review.seats[seat];

  const toViewer = () => body.current?.querySelector(".viewer")?.scrollIntoView();
  const show = (wanted: Moment) => {
    hint.close();
    setPicked(wanted);
    playback.jump(wanted.ply);
    toViewer();
  };
  useLayoutEffect(() => void (hint.open && toViewer()), [hint.open]);

  return (
    <Page
      title={t("review.title")}
      back="#/games"
      wide
      class="replay"
      actions={<CopyLink state={state} ply={ply} />}
    >
      <div ref={body} class="replay-body">
        <div class="replay-side review-side">
          <Choice
            hideLabel
            label={t("review.player")}
            options={seatOptions(game, seats)}
            value={seat}
            onChange={setSeat}
          />
          {played && (
            <>
              <Verdict name={seats[seat]?.name ?? ""} review={played} exact={review.exact} />
              <Decisions
                timeline={timeline}
                name={seats[seat]?.name ?? ""}
                review={played}
                shown={moment}
                onShow={show}
              />
              <Throws
                title={t("review.luckiest")}
                timeline={timeline}
                throws={played.luckiest}
                onShow={show}
              />
              <Throws
                title={t("review.unluckiest")}
                timeline={timeline}
                throws={played.unluckiest}
                onShow={show}
              />
            </>
          )}
          {state.on_view && <KeepButton id={state.id} ply={ply} />}
          <PlayOnButton timeline={timeline} playback={playback} />
          <Button icon="star" href="#/progress">
            {t("progress.title")}
          </Button>
          <Button icon="dice" href={`#/dice/${state.id}`}>
            {t("dice.title")}
          </Button>
        </div>
        <Viewer
          timeline={timeline}
          playback={playback}
          plan={hint.open ? hint.plan : moment?.plan}
          against={hint.open ? undefined : moment?.against}
          tool={
            <HintButton
              hint={hint}
              disabled={playback.busy || !state.is_over || (timeline.steps[ply]?.mover ?? null) === null}
            />
          }
          caption={hint.open ? undefined : moment?.caption}
          chart={
            <ChanceChart
              seats={seats}
              chances={review.win_chances}
              ply={ply}
              costly={played && errorsOf(played)}
            />
          }
        >
          {hint.open && <HintPanel hint={hint} scene={{ game, seats, view: viewAt(timeline, ply) }} />}
          <ChanceBar seats={seats} chances={review.win_chances[ply] ?? null} />
        </Viewer>
      </div>
    </Page>
  );
}
