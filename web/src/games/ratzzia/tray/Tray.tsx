import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { announce, classes, Icon } from "../../../ui";
import { type Advice, adviceFor } from "../advice";
import { Mouse } from "../art";
import { seatColours } from "../board/Families";
import { avatarOf, type Play, usePlay } from "../play";
import { payingColumn } from "../view";
import { describe, describeMove, lossText, nameOf } from "../words";
import { Actions } from "./Actions";
import { DicePad } from "./DicePad";
import { Lesson } from "./Lesson";
import { TrayDice } from "./TrayDice";

/** More characters than fit on two lines of a phone. */
const LONG_PROMPT = 80;

function request({ view, legal, choice, seats, chance, exhibit, marks, guided }: Play): Advice | null {
  if (exhibit) return { text: describeMove(exhibit, view, seats) };
  if (chance) {
    const key = seats[view.active]?.mine ? "ratzzia.ask.typed" : "ratzzia.ask.typedFor";
    return { text: t(key, { count: chance.count, name: nameOf(seats, view.active) }) };
  }
  // Whoever has looked away hears first what was taken from them. The buttons say the rest.
  const starts = legal.includes("roll") && choice.kind === "none" && !guided;
  const lost = starts && lossText(marks.fortunes[view.active], seats);
  if (lost) {
    const both = `${lost} ${t("ratzzia.ask.start", { mayRetrieve: false })}`;
    return { text: both.length > LONG_PROMPT ? lost : both };
  }
  return legal.length ? adviceFor(view, legal, choice, seats) : null;
}

/** The last thing that happened in this turn. It stays up between events, so that there is time to read it. */
function useNarration({ view, event, seats, guided }: Play, asking: boolean): string {
  const last = useRef({ seat: -1, text: "" });
  const text = event && describe(event, view, seats);
  if (text) last.current = { seat: view.active, text };
  else if (asking || last.current.seat !== view.active) last.current = { seat: view.active, text: "" };
  if (view.phase === "over") return t("ratzzia.won", { name: nameOf(seats, view.winners[0] ?? view.active) });
  if (last.current.text) return last.current.text;
  if (guided && seats[view.active]?.mine) return t("table.your_turn");
  return t("ratzzia.waiting", { name: nameOf(seats, view.active) });
}

/** Tells a screen reader what to do, once: a pause in which nothing happened doesn't repeat it. */
function useAnnounced({ position, guided, readOnly, event }: Play, text: string | undefined): void {
  const told = useRef("");
  if (event) told.current = "";
  useEffect(() => {
    if (!text || guided || readOnly || told.current === position + text) return;
    told.current = position + text;
    announce(text);
  }, [text]);
}

function Prompt() {
  const play = usePlay();
  const advice = request(play);
  const narration = useNarration(play, advice !== null);
  useAnnounced(play, advice?.text);
  const warning = play.note ? play.legal.length > 0 : advice?.warning;
  const text = play.note ?? advice?.text ?? narration;
  return (
    <p class={classes("rz-prompt", warning && "warning")}>
      {warning && <Icon name="warning" />}
      <span class={text.length > LONG_PROMPT ? "rz-long" : undefined}>{text}</span>
    </p>
  );
}

function Contents() {
  const { view, event, chance, readOnly, position } = usePlay();
  const paying = payingColumn(view, event);
  if (paying) return <Lesson column={paying} />;
  if (chance && !readOnly) return <DicePad key={position} chance={chance} />;
  return (
    <>
      <TrayDice />
      <Actions />
    </>
  );
}

/** The active family's dice, what to do with them, and the few buttons that a turn needs. */
export function Tray() {
  const play = usePlay();
  const { view } = play;
  const avatar = avatarOf(play, view.active);
  const advised = play.advising && !play.note && !request(play)?.warning;
  return (
    <section
      class={classes("rz-tray", view.board.dice > 7 && "crowded", advised && "advised")}
      style={seatColours(avatar)}
      aria-label={t("ratzzia.tray")}
    >
      <span class="rz-tray-figure" key={avatar}>
        <Mouse avatar={avatar} />
      </span>
      <Prompt />
      <Contents />
    </section>
  );
}
