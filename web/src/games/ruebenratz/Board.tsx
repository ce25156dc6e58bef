import { useContext, useId, useMemo } from "preact/hooks";
import { pace } from "../../app/settings";
import { t } from "../../i18n";
import { GuideWords } from "../../tutorial/GuideWords";
import { classes } from "../../ui";
import { Card } from "./art/Card";
import { Meadow } from "./art/Meadow";
import { Patch } from "./art/Patch";
import { Pile } from "./art/Pile";
import { Cards } from "./board/Cards";
import { FlyingCarrot } from "./board/FlyingCarrot";
import { Pieces } from "./board/Pieces";
import { Players, seatColours } from "./board/Players";
import { Talk } from "./board/Talk";
import { Tray } from "./board/Tray";
import { Tracks } from "./recent/Tracks";
import { caption, cheeringSeats, matchedPicture, stagedView } from "./staging";
import { hopNumbers } from "./task";
import { useHops } from "./useHops";
import { useFocusOnTask, useTask } from "./useTask";
import { useVoice } from "./useVoice";
import type { Props } from "./view";
import { describeDistance } from "./words";
import "./styles/layout.css";
import "./styles/ring.css";
import "./styles/tray.css";
import "./styles/players.css";

// Made once, so that they are never redrawn.
const MEADOW = <Meadow />;
const PATCH = <Patch />;

export function Board(props: Props) {
  const { event, seats } = props;
  const play = useTask(props);
  const { task, walked } = play;
  const hopping = useHops(props, walked);
  useVoice(props, task);
  const table = useFocusOnTask(task, walked.length, props.guided);
  const promptId = useId();

  const searching = task?.kind === "find";
  const view = stagedView(props, hopping, searching);
  const cheering = cheeringSeats(view, event);
  const speaker = seats[cheering[0] ?? view.active]?.avatar ?? 0;
  const matched = matchedPicture(event);
  const guideWords = useContext(GuideWords);
  const words = play.miss?.words ?? (event ? null : guideWords) ?? task?.prompt ?? caption(props);
  const pile = useMemo(() => <Pile count={view.carrots_left} />, [view.carrots_left]);

  return (
    <div class="rr" style={{ "--pace": pace.value }} data-task={task?.kind}>
      {MEADOW}
      <div
        ref={table}
        class={classes("rr-table", props.captioned && "captioned")}
        style={seatColours(speaker)}
        data-players={seats.length}
      >
        <Talk
          id={promptId}
          avatar={speaker}
          cheer={cheering.length > 0}
          words={words}
          unseen={task?.kind === "throw" ? describeDistance(view, view.active) : ""}
        />
        <Tray board={props} play={play} promptId={promptId} />
        <div class="rr-ring">
          <div class="rr-patch">
            {PATCH}
            <div class="rr-pile" role="img" aria-label={t("ruebenratz.pile", { count: view.carrots_left })}>
              {pile}
            </div>
          </div>
          <Cards
            view={view}
            seats={seats}
            play={play}
            promptId={promptId}
            showBlankBack={task?.kind === "stalk"}
            twin={event?.type === "stalk" && !searching ? matched : null}
          />
          <Tracks {...props} />
          <Pieces
            view={view}
            seats={seats}
            hopping={hopping}
            cheering={cheering}
            numbers={hopNumbers(props, task, walked)}
            pointed={play.pointed}
          />
          {matched !== null && (
            <div key={matched} class="rr-showcase">
              <Card picture={matched} yellow={false} />
            </div>
          )}
        </div>
        <Players view={view} seats={seats} recent={props.recent} />
        {event?.type === "carrot" && (
          <FlyingCarrot seat={event.seat} square={event.square} duration={props.duration} />
        )}
      </div>
    </div>
  );
}
