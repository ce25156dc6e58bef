import "./celebration.css";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { Drawing } from "../art/Drawing";
import { RED, YELLOW } from "../art/palette";
import { Mark, SEATS, seatStyle } from "../art/seats";
import { playSound, say } from "../audio";
import { gameModule } from "../games/catalogue";
import { t } from "../i18n";
import type { State } from "../transport/wire";
import { Button, classes, Dialog, useAction } from "../ui";
import { playAgain, useRematch } from "./rematch";
import { shownSeats } from "./seats";
import { winnersText } from "./Turn";

const CELEBRATION_MS = 3000;

/** Spread by strides that share no factor with 100, so that no pattern shows. */
const CONFETTI = Array.from({ length: 30 }, (_, piece) => ({
  avatar: piece % SEATS.length,
  style: {
    left: `${(piece * 37) % 100}%`,
    animationDelay: `${((piece * 53) % 100) * 7}ms`,
    animationDuration: `${1600 + ((piece * 29) % 100) * 7}ms`,
  },
}));

function Crown() {
  return (
    <Drawing class="podium-crown">
      <path d="M20 84 10 34l24 20 16-32 16 32 24-20-10 50z" fill={YELLOW} stroke-width="6" />
      <circle cx="50" cy="66" r="8" fill={RED} stroke="none" />
    </Drawing>
  );
}

function Podium({ state }: { state: State }) {
  const game = gameModule(state.game);
  const best = Math.max(1, ...state.scores);
  const ranking = shownSeats(state)
    .map((seat, index) => ({ ...seat, score: state.scores[index] ?? 0, won: state.winners.includes(index) }))
    .sort((a, b) => b.score - a.score);
  return (
    <ol class="podium">
      {ranking.map(({ avatar, name, score, won }) => (
        <li key={avatar} class={classes(won && "won")}>
          <span class="podium-figure">
            {won && <Crown />}
            <game.Figure avatar={avatar} {...(won && { mood: "cheer" })} />
          </span>
          <span
            class="podium-block"
            style={{
              background: seatStyle(avatar).tint,
              height: `${1.7 + (1.5 * score) / best + (won ? 0.5 : 0)}em`,
            }}
          >
            <game.ScoreIcon />
            {score}
          </span>
          <span class="podium-name">
            <bdi class="name">{name}</bdi>
          </span>
        </li>
      ))}
    </ol>
  );
}

interface CelebrationProps {
  state: State;
  /** The game has only just ended, so the finger that ended it may still be tapping. */
  fresh: boolean;
  /** Given when the game may have been ended by a slip in entering real dice. */
  onUndo?: () => void;
  onClose: () => void;
}

export function Celebration({ state, fresh, onUndo, onClose }: CelebrationProps) {
  const title = winnersText(state.winners, shownSeats(state));
  const invited = state.you.seats.length > 0 || state.you.host;
  const next = useRematch(state);
  const [rematch] = useAction(async () => {
    if (state.settings.tutorial) return navigate(`#/new/${state.game}`, { replace: true });
    await playAgain(state.id);
  });
  const [inFullSwing, setInFullSwing] = useState(fresh);
  useEffect(() => {
    playSound("win");
    void say(title);
    const timer = setTimeout(() => setInFullSwing(false), CELEBRATION_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Dialog
      title={title}
      class={classes("celebration", inFullSwing && "in-full-swing")}
      guarded={fresh}
      stays
      onClose={onClose}
    >
      <div class="confetti" aria-hidden="true">
        {CONFETTI.map(({ avatar, style }) => (
          <span key={style.left} style={style}>
            <Mark avatar={avatar} />
          </span>
        ))}
      </div>
      <div class="celebration-stage">
        <Podium state={state} />
        <div class="celebration-time">
          <span style={{ animationDuration: `${CELEBRATION_MS}ms` }} />
        </div>
      </div>
      {(invited || state.rematch) && (
        <Button big autofocus kind="go" icon="again" onClick={rematch}>
          {state.rematch && next !== "over" ? t("over.join_rematch") : t("over.rematch")}
        </Button>
      )}
      <div class="tiles">
        {!state.settings.tutorial && (
          <>
            <Button icon="chart" href={`#/review/${state.id}`}>
              {t("over.review")}
            </Button>
            {onUndo ? (
              <Button icon="undo" onClick={onUndo}>
                {t("over.undo")}
              </Button>
            ) : (
              <Button icon="dice" href={`#/dice/${state.id}`}>
                {t("over.dice")}
              </Button>
            )}
          </>
        )}
        <Button icon="home" href="#/">
          {t("over.home")}
        </Button>
      </div>
    </Dialog>
  );
}
