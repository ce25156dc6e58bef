import { useContext, useEffect, useId, useMemo, useRef } from "preact/hooks";
import { pace } from "../../app/settings";
import { Rabbit } from "../../art/Rabbit";
import { say } from "../../audio";
import { t } from "../../i18n";
import { GuideWords } from "../../tutorial/GuideWords";
import { announce } from "../../ui";
import { Card } from "./art/Card";
import { Meadow } from "./art/Meadow";
import { Patch } from "./art/Patch";
import { Pile } from "./art/Pile";
import { Cards } from "./Cards";
import { FlyingCarrot } from "./FlyingCarrot";
import { Pieces } from "./Pieces";
import { Players, seatColours } from "./Players";
import { caption, cheeringSeats, matchedPicture, stagedView } from "./staging";
import { Tray } from "./Tray";
import { hopNumbers, type Task } from "./task";
import { useHops } from "./useHops";
import { useTask } from "./useTask";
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

/** Puts the focus on each new task's first control, unless the player has taken it elsewhere on the page. */
function useFocusOnTask(task: Task | null, step: number, guided = false) {
  const table = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    const free = focused === document.body || table.current?.contains(focused);
    if (!task) return;
    if (free) table.current?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
    // Otherwise a screen reader gets the prompt with that control.
    if (!guided && step === 0 && (!free || task.kind === "find")) announce(task.prompt);
  }, [task?.kind, step]);
  return table;
}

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
    <div class="rr" style={{ ...seatColours(speaker), "--pace": pace.value }} data-task={task?.kind}>
      {MEADOW}
      <div ref={table} class="rr-table" data-players={seats.length}>
        <div class="rr-talk">
          <button
            type="button"
            class="rr-speaker"
            aria-label={t("tutorial.repeat")}
            onClick={() => say(words)}
          >
            <Rabbit key={speaker} avatar={speaker} mood={cheering.length > 0 ? "cheer" : "happy"} />
          </button>
          <p id={promptId} class="rr-words">
            {words}
            {task?.kind === "throw" && (
              <span class="visually-hidden"> {describeDistance(view, view.active)}</span>
            )}
          </p>
        </div>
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
        <Players view={view} seats={seats} />
        {event?.type === "carrot" && (
          <FlyingCarrot seat={event.seat} square={event.square} duration={props.duration} />
        )}
      </div>
    </div>
  );
}
