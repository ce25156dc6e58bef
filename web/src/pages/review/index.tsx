import { useRef, useState } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { ChanceBar } from "../../coach/ChanceBar";
import { Hint } from "../../coach/Hint";
import { t } from "../../i18n";
import { Button, Choice, Failure, Loading, Page, useLoad } from "../../ui";
import { Callout } from "../common/Callout";
import { seatOptions } from "../common/seatOptions";
import { usePolled } from "../common/usePolled";
import { type Film, loadFilm, viewAt } from "../replay/film";
import { CopyLink, Stage } from "../replay/Stage";
import { usePlayback } from "../replay/usePlayback";
import { ChanceChart } from "./ChanceChart";
import type { Moment, Review } from "./data";
import { Decisions, Throws } from "./Moments";
import { Verdict } from "./Verdict";
import "./review.css";

/** While the coach works, the server answers with something else. */
function isReview(answer: Partial<Review> | undefined): answer is Review {
  return answer?.seats !== undefined;
}

export default function ReviewPage({ args: [id = ""] }: PageProps) {
  const film = useLoad(() => loadFilm(id), [id]);
  const review = usePolled<Partial<Review>>(`tables/${encodeURIComponent(id)}/review`, isReview);
  if (film.data && isReview(review.data)) return <Reviewed film={film.data} review={review.data} />;
  const failed = [film, review].find((load) => load.error);
  return (
    <Page title={t("review.title")} back="#/games" wide class="theatre">
      {failed ? (
        <Failure error={failed.error} onRetry={failed.reload} />
      ) : (
        <Loading text={t("coach.thinking")} />
      )}
    </Page>
  );
}

function Reviewed({ film, review }: { film: Film; review: Review }) {
  const { state, game, seats } = film;
  const playback = usePlayback(film);
  const { ply } = playback;
  const [seat, setSeat] = useState(state.you.seats[0] ?? 0);
  const [picked, setPicked] = useState<Moment | null>(null);
  const [hint, setHint] = useState<string | null>(null);
  const body = useRef<HTMLDivElement>(null);
  const moment = picked?.ply === ply ? picked : null;
  const played = review.seats[seat];

  const show = (wanted: Moment) => {
    setPicked(wanted);
    playback.jump(wanted.ply);
    body.current?.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  };
  const hintButton = (
    <Hint
      key={`${ply} ${moment?.move}`}
      state={{ ...state, view: viewAt(film, ply) }}
      ply={ply}
      disabled={playback.busy || (film.steps[ply]?.mover ?? null) === null}
      onHint={setHint}
    />
  );

  return (
    <Page
      title={t("review.title")}
      back="#/games"
      wide
      class="theatre"
      actions={<CopyLink playback={playback} />}
    >
      <div ref={body} class="theatre-body">
        <div class="theatre-side review-side">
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
              {review.note && <Callout tone="note">{t("review.untrained")}</Callout>}
              <Decisions film={film} review={played} shown={moment} onShow={show} />
              <Throws title={t("review.luckiest")} film={film} throws={played.luckiest} onShow={show} />
              <Throws title={t("review.unluckiest")} film={film} throws={played.unluckiest} onShow={show} />
            </>
          )}
          <Button icon="dice" href={`#/dice/${state.id}`}>
            {t("dice.title")}
          </Button>
        </div>
        <Stage
          film={film}
          playback={playback}
          hint={hint ?? moment?.move}
          tool={hintButton}
          caption={moment?.caption}
          chart={
            <ChanceChart seats={seats} chances={review.win_chances} ply={ply} costly={played?.costliest} />
          }
        >
          <ChanceBar seats={seats} chances={review.win_chances[ply] ?? null} />
        </Stage>
      </div>
    </Page>
  );
}
