import type { PageProps } from "../../app/router";
import { t } from "../../i18n";
import { Button, Failure, Loading, Page, useLoad } from "../../ui";
import { exportGame } from "../games/export";
import { type Film, loadFilm } from "./film";
import { MoveList } from "./MoveList";
import { CopyLink, Stage } from "./Stage";
import { usePlayback } from "./usePlayback";
import "../common/common.css";

export default function ReplayPage({ args: [id = ""] }: PageProps) {
  const { data: film, error, reload } = useLoad(() => loadFilm(id), [id]);
  return (
    <Page title={t("replay.title")} back="#/games" wide class="theatre">
      {film ? <Replay film={film} /> : error ? <Failure error={error} onRetry={reload} /> : <Loading />}
    </Page>
  );
}

function Replay({ film }: { film: Film }) {
  const playback = usePlayback(film);
  const { id, is_over } = film.state;
  return (
    <div class="theatre-body">
      <Stage film={film} playback={playback} tool={<CopyLink playback={playback} />} />
      <div class="theatre-side">
        <div class="row theatre-links">
          {is_over ? (
            <Button kind="primary" icon="chart" href={`#/review/${id}/${playback.ply}`}>
              {t("review.title")}
            </Button>
          ) : (
            <Button kind="primary" icon="next" href={`#/t/${id}`}>
              {t("games.continue")}
            </Button>
          )}
          <Button icon="dice" label={t("dice.title")} href={`#/dice/${id}`} />
          <Button icon="download" label={t("games.export")} onClick={() => exportGame(film.state)} />
        </div>
        {film.steps.length > 0 && <MoveList film={film} playback={playback} />}
      </div>
    </div>
  );
}
