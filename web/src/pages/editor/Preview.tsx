import { useState } from "preact/hooks";
import { request } from "../../api/http";
import { t } from "../../i18n";
import type { GameView } from "../../table/contract";
import { gameModule } from "../../table/games";
import { seatName } from "../../table/seats";
import { Dialog, Failure, Loading, useLoad } from "../../ui";
import { PlayerCount } from "./fields";

/** The board as the table will draw it, for each number of players. */
export function Preview({ toml, onClose }: { toml: string; onClose: () => void }) {
  const [players, setPlayers] = useState(2);
  const { data, error, reload } = useLoad(
    () => request<GameView>("boards/preview", { body: { board: toml, players } }),
    [toml, players],
  );
  return (
    <Dialog title={t("editor.preview")} class="preview" onClose={onClose}>
      <PlayerCount value={players} onChange={setPlayers} />
      <div class="preview-board">
        {data ? <StillBoard view={data} /> : error ? <Failure error={error} onRetry={reload} /> : <Loading />}
      </div>
    </Dialog>
  );
}

function StillBoard({ view }: { view: GameView }) {
  const { Board } = gameModule(view.game);
  const seats = view.scores.map((_, avatar) => ({
    name: seatName({ avatar }),
    avatar,
    bot: false,
    mine: false,
    connected: true,
  }));
  return (
    <Board
      view={view}
      event={null}
      duration={0}
      seats={seats}
      legalMoves={[]}
      chance={null}
      onMove={() => {}}
      hint={null}
      readOnly
    />
  );
}
