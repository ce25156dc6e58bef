import "./table.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { pace } from "../app/settings";
import { hush, speechDone } from "../audio";
import { HintButton, HintPanel } from "../coach/Hint";
import { Lesson } from "../coach/Lesson";
import { useWaiting } from "../coach/readiness";
import { TutorDialog } from "../coach/TutorDialog";
import { useHint } from "../coach/useHint";
import { useTutor } from "../coach/useTutor";
import { WinBar } from "../coach/WinBar";
import { gameModule } from "../games/catalogue";
import type { BoardProps } from "../games/contract";
import { t } from "../i18n";
import { isRestlessTap } from "../input/taps";
import { isMyMove } from "../pages/games/waiting";
import type { State } from "../transport/wire";
import { Tutorial } from "../tutorial/Tutorial";
import { announce, attempt, Button, classes, usePageTitle } from "../ui";
import { Celebration } from "./Celebration";
import { useBackGuard, useWakeLock } from "./guards";
import { Menu, MuteButton } from "./Menu";
import { Notice } from "./Notice";
import { ReactionBubbles, ReactionButton } from "./Reactions";
import { hasCompany, shownSeats } from "./seats";
import type { StateQueue } from "./state/StateQueue";
import type { TableSession } from "./state/session";
import { Turn } from "./Turn";
import { TurnListButton } from "./turns/TurnList";
import { TurnLog } from "./turns/TurnLog";

interface TableProps {
  session: TableSession;
  queue: StateQueue;
  state: State;
}

/** The frame around a game in play: the bar, the notices, the board and the celebration. */
export function Table({ session, queue, state }: TableProps) {
  const game = gameModule(state.game);
  const { player } = queue;
  const { view, event, duration, busy } = player.frame.value;
  const seats = shownSeats(state);
  const [menu, setMenu] = useState(false);
  /** A result is "fresh" if the game ended before the player's eyes, until it is first closed. */
  const [result, setResult] = useState<"fresh" | "open" | "closed">(
    queue.shown.value.is_over ? "open" : "fresh",
  );
  const hint = useHint(state.id, queue.shown.value.history);
  const hinting = hint.open && state.settings.hints;
  const log = useMemo(() => new TurnLog(), []);
  useEffect(() => queue.shown.subscribe((shown) => log.follow(shown)), []);
  const tutor = useTutor(session, state);

  // Nothing may be played until the board shows the very position that the move would answer.
  const settled = !busy && queue.shown.value.seq === state.seq && !session.sending.value && !tutor.holding;
  const myMove = settled && !state.halt && state.to_move !== null && seats[state.to_move]?.mine === true;
  const over = settled && state.is_over;
  const stuck = state.halt === "stuck";
  const plays = state.you.seats.length > 0;
  const waiting = useWaiting({ id: state.id });
  const isHeldUp = !state.is_over && (hinting || state.settings.win_bar || seats.some(({ bot }) => bot));
  const script = state.settings.tutorial ? game.tutorial : undefined;
  const canReact = plays && hasCompany(state);
  const waitedFor = canReact && !state.halt && isMyMove(state);
  usePageTitle(waitedFor ? `${t("table.your_turn")} · ${game.title}` : game.title);
  // The board may still be showing the turns before the one that is timed.
  const clock = view.active === state.view.active ? session.clock.reading.value : null;
  const realDice = state.settings.dice === "typed" && !script;
  const offersUndo = over ? state.can_undo && realDice : (plays || (state.you.host && realDice)) && !script;
  const undo = () => attempt(session.undo().then(() => announce(t("table.undone"))));
  const post = (move: string) => attempt(tutor.move(move));
  // The first move for the next person at this device can't be taken back, unless the dice are typed in.
  const movedLastFor = useRef<number | null>(null);
  const handingOver =
    myMove && state.settings.dice === "fair" && (movedLastFor.current ?? state.to_move) !== state.to_move;
  function onMove(move: string): void {
    if (!settled || (handingOver && isRestlessTap())) return;
    movedLastFor.current = state.to_move;
    void post(move);
  }
  const byHand = myMove && game.isDoneByHand?.(view);

  player.options = {
    onEvent: (started, before) => {
      const text = game.describe(started, before, seats);
      if (text) announce(text);
    },
    linger: () => (pace.peek() < 1 ? undefined : speechDone()),
  };
  useEffect(() => hush, []);
  useEffect(() => {
    if (settled && !byHand) session.clock.report(state, state.seq);
  }, [settled, byHand, state.seq]);
  // A game that was taken back can end again.
  if (!state.is_over && result !== "fresh") setResult("fresh");
  useWakeLock(!over && !stuck);
  useBackGuard(plays && !over && !stuck, () => setMenu(true));

  const board: BoardProps = {
    view,
    event,
    duration,
    seats,
    legalMoves: myMove ? state.legal_moves : [],
    chance: settled && !state.halt && (plays || state.you.host) ? state.chance : null,
    hint: myMove && hinting ? (hint.plan[0] ?? null) : null,
    plan: hinting ? hint.plan : undefined,
    recent: log.recent.value,
    advising: hinting,
    readOnly: false,
    realDice,
    onMove,
    onHold: player.hold,
    onSkip: player.skip,
  };

  return (
    <main class="table" data-seq={queue.shown.value.seq} data-settled={settled}>
      <h1 class="visually-hidden">{game.title}</h1>
      <header class={classes("table-bar", canReact && "crowded")}>
        <Button icon="menu" label={t("table.menu")} onClick={() => setMenu(true)} />
        <Turn game={game} view={view} seats={seats} clock={clock}>
          <TurnListButton log={log} game={game} seats={seats} />
        </Turn>
        <MuteButton />
        {over && (
          <Button kind="primary" icon="trophy" label={t("over.results")} onClick={() => setResult("open")} />
        )}
        {offersUndo && (
          <Button
            icon="undo"
            label={t("table.undo")}
            disabled={!(settled && state.can_undo)}
            onClick={undo}
          />
        )}
        {plays && !over && !stuck && !script && state.settings.hints && (
          <HintButton hint={hint} disabled={!myMove} />
        )}
        {canReact && <ReactionButton session={session} />}
      </header>
      <Notice session={session} state={state} />
      {waiting && isHeldUp && <Lesson game={game} waiting={waiting} />}
      {hinting && !waiting && <HintPanel hint={hint} scene={{ game, seats, view: queue.shown.value.view }} />}
      {state.settings.win_bar && !stuck && <WinBar state={queue.shown.value} />}
      <div class={classes("table-board", handingOver && "handing-over")}>
        {script ? (
          <Tutorial
            script={script}
            history={queue.shown.value.history}
            idle={settled}
            over={state.is_over}
            post={post}
            onFinish={() => navigate(`#/new/${game.name}`, { replace: true })}
          >
            {(guide) => <game.Board {...board} {...guide} />}
          </Tutorial>
        ) : (
          <game.Board {...board} />
        )}
      </div>
      <ReactionBubbles game={game} seats={seats} reaction={session.reaction.value} />
      {tutor.doubt && <TutorDialog doubt={tutor.doubt} />}
      {menu && <Menu session={session} state={state} onClose={() => setMenu(false)} />}
      {over && result !== "closed" && (
        <Celebration
          state={state}
          fresh={result === "fresh"}
          onUndo={offersUndo ? undo : undefined}
          onClose={() => setResult("closed")}
        />
      )}
    </main>
  );
}
