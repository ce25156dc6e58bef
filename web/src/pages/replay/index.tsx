import type { PageProps } from "../../app/router";
import { t } from "../../i18n";
import { Button, Failure, Loading, Page, useLoad } from "../../ui";
import { exportGame } from "../common/files";
import { CopyLink } from "./CopyLink";
import { KeepButton } from "./KeepButton";
import { MoveList } from "./MoveList";
import { PlayOnButton } from "./PlayOnButton";
import { loadTimeline, type Timeline } from "./timeline";
import { usePlayback } from "./usePlayback";
import { Viewer } from "./Viewer";
import "../common/common.css";

export default function ReplayPage({ args: [id = ""] }: PageProps) {
  const { data: timeline, error, reload } = useLoad(() => loadTimeline(id), [id]);
  return (
    <Page title={t("replay.title")} back="#/games" wide class="replay">
      {timeline ? (
        <Replay timeline={timeline} />
      ) : error ? (
        <Failure error={error} onRetry={reload} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function Replay({ timeline }: { timeline: Timeline }) {
  const playback = usePlayback(timeline);
  const { id, is_over, on_view } = timeline.state;
  const keep = on_view && <KeepButton id={id} ply={playback.ply} />;
  return (
    <div class="replay-body">
      <Viewer
        timeline={timeline}
        playback={playback}
        tool={<CopyLink state={timeline.state} ply={playback.ply} />}
      />
      <div class="replay-side">
        <div class="row replay-links">
          {is_over && (
            <Button kind="primary" icon="chart" href={`#/review/${id}/${playback.ply}`}>
              {t("review.title")}
            </Button>
          )}
          {!is_over && keep}
          {!is_over && !on_view && (
            <Button kind="primary" icon="next" href={`#/t/${id}`}>
              {t("games.continue")}
            </Button>
          )}
          <Button icon="dice" label={t("dice.title")} href={`#/dice/${id}`} />
          <Button icon="download" label={t("games.export")} onClick={() => exportGame(timeline.state)} />
        </div>
        {is_over && keep}
        <PlayOnButton timeline={timeline} playback={playback} />
        {timeline.steps.length > 0 && <MoveList timeline={timeline} playback={playback} />}
      </div>
    </div>
  );
}
