import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Die } from "../../../art/Die";
import { Hand } from "../../../art/Hand";
import { say } from "../../../audio";
import { formatList, t } from "../../../i18n";
import { announce, classes } from "../../../ui";
import type { Chance } from "../../contract";
import { Paw } from "../art/Paw";
import type { Play } from "../useTask";
import { acknowledge } from "../useVoice";
import type { Props } from "../view";
import { describeMove } from "../words";

/** What dice show before they have fallen. */
const RESTING = [3, 2];

interface TrayProps {
  board: Props;
  play: Play;
  promptId: string;
}

function Dice({ faces }: { faces: readonly number[] }) {
  return (
    <>
      {faces.map((face, index) => (
        <span key={`${index === 0 ? "first" : "second"} ${face}`} class="rr-die">
          <Die face={face} />
        </span>
      ))}
    </>
  );
}

interface ChoiceProps {
  label: string;
  /** Gets the focus when the tray appears, and with it the prompt. */
  promptId?: string;
  pointed?: boolean;
  closed?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

function TrayButton({ label, promptId, pointed, closed, onClick, children }: ChoiceProps) {
  return (
    <button
      type="button"
      class={classes("rr-choice", pointed && "rr-pointed")}
      aria-label={pointed ? `${t("ruebenratz.hinted")} ${label}` : label}
      aria-describedby={promptId}
      aria-disabled={closed}
      data-first={promptId && ""}
      onClick={onClick}
    >
      {children}
      {pointed && (
        <span class="rr-hand">
          <Hand />
        </span>
      )}
    </button>
  );
}

function ThrowChoice({ board, play, promptId }: TrayProps) {
  const { view, legalMoves, hint, onMove } = board;
  const moves = ["throw 1", "throw 2", ...(view.again ? ["end"] : [])];
  function choose(move: string): void {
    if (legalMoves.includes(move)) {
      acknowledge();
      onMove(move);
    } else if (play.task) {
      play.nudge(t("ruebenratz.nudge.hand"));
    }
  }
  return (
    <div class={classes("rr-choices", view.again && "rr-three")} data-throw>
      {moves.map((move, index) => (
        <TrayButton
          key={move}
          label={describeMove(move, view)}
          promptId={move === (hint ?? legalMoves[0]) ? promptId : undefined}
          pointed={move === hint}
          closed={!legalMoves.includes(move)}
          onClick={() => choose(move)}
        >
          {move === "end" ? <Paw class="rr-die" /> : <Dice faces={RESTING.slice(0, index + 1)} />}
        </TrayButton>
      ))}
    </div>
  );
}

/** Real dice: the player taps what each one shows. */
function FaceEntry({
  chance,
  onMove,
  promptId,
}: {
  chance: Chance;
  onMove: Props["onMove"];
  promptId: string;
}) {
  const [entered, setEntered] = useState<number[]>([]);
  function enter(face: number): void {
    const faces = [...entered, face];
    acknowledge("place");
    if (faces.length === chance.count) {
      onMove(`${chance.word} ${faces.sort().join(" ")}`);
    } else {
      setEntered(faces);
      announce(t("ruebenratz.ask.secondFace"));
      void say(t("ruebenratz.ask.secondFace"));
    }
  }
  return (
    <div class="rr-choices rr-faces">
      {chance.options.map((face, index) => (
        <TrayButton
          key={face}
          label={t("ruebenratz.face", { face })}
          promptId={index === 0 ? promptId : undefined}
          onClick={() => enter(face)}
        >
          <Dice faces={[face]} />
        </TrayButton>
      ))}
      {entered.length === 0 ? (
        <span class="rr-entered">
          <span class="rr-die rr-awaited" />
          {chance.count > 1 && <span class="rr-die rr-awaited" />}
        </span>
      ) : (
        <button
          type="button"
          class="rr-entered"
          aria-label={t("ruebenratz.face.clear", { face: entered[0] })}
          onClick={() => setEntered([])}
        >
          <Dice faces={entered} />
          <span class="rr-die rr-awaited" />
        </button>
      )}
    </div>
  );
}

function ThrownDice({ view, event }: Props) {
  const inTheAir = useRef(RESTING.length);
  if (event?.type === "throw") inTheAir.current = event.count;
  const faces = event?.type === "dice" ? event.faces : view.dice;
  if (event?.type !== "dice" && (event?.type === "throw" || view.phase === "dice")) {
    return (
      <div key="shaken" class="rr-dice rr-shaken">
        <Dice faces={RESTING.slice(0, inTheAir.current)} />
      </div>
    );
  }
  if (event?.type !== "dice" && view.phase !== "hop") {
    return (
      <div key="resting" class="rr-dice rr-resting">
        <Dice faces={faces.length > 0 ? faces : RESTING} />
      </div>
    );
  }
  const label = t("ruebenratz.dice", { count: faces.length, faces: formatList(faces.map(String)) });
  return (
    <div key="fallen" class="rr-dice rr-fallen" role="img" aria-label={label}>
      <Dice faces={faces} />
    </div>
  );
}

/** The dice: to choose from, to type in, or as they fell. */
export function Tray(props: TrayProps) {
  const { board, play, promptId } = props;
  const hintedThrow = board.hint !== null && board.view.phase === "throw" && !board.event;
  let content = <ThrownDice {...board} />;
  if (play.task?.kind === "throw" || hintedThrow) content = <ThrowChoice {...props} />;
  else if (play.task?.kind === "faces" && board.chance) {
    content = <FaceEntry chance={board.chance} onMove={board.onMove} promptId={promptId} />;
  }
  const call = play.miss && `rr-call-${play.miss.count % 2}`;
  return (
    <section class={classes("rr-tray", call)} aria-label={t("ruebenratz.tray")}>
      {content}
    </section>
  );
}
