/** The state of play on this device, shared by all parts of the board. */
import { createContext } from "preact";
import { useContext, useMemo, useRef, useState } from "preact/hooks";
import { playSound } from "../../audio";
import { announce } from "../../ui";
import type { BoardProps } from "../contract";
import { bringsCat, safeguardWarning } from "./advice";
import { comparedGhosts } from "./board/ghosts";
import { type Choice, choiceFor, destination, NO_CHOICE, nextTap, offers, targetsOf } from "./choice";
import { marksOf } from "./recent/marks";
import type { Event, View } from "./view";

export type Props = BoardProps<View, Event>;

/** A card that lies over the board, to explain something or to ask. */
export type Card =
  | { kind: "column"; id: string }
  | { kind: "family"; seat: number }
  | { kind: "jar" }
  | { kind: "face"; moves: string[] }
  | { kind: "hunt" | "safeguard"; move: string };

interface Draft {
  /** The position that it was made in. In any other, it is void. */
  position: string;
  choice: Choice;
  /** The answer to the last tap, if that tap did nothing else. */
  note: string | null;
}

function isQuestion(card: Card | null): boolean {
  return card !== null && ("move" in card || "moves" in card);
}

/** With nothing to roll, the columns light up at once. The guided game shows the button all the same. */
function firstChoice(legal: readonly string[], guided = false): Choice {
  const onlyRetrieving = legal.length > 0 && offers(legal, "retrieve").length === legal.length;
  return onlyRetrieving && !guided ? { kind: "retrieve" } : NO_CHOICE;
}

export function usePlayState(props: Props) {
  const { view, hint, onMove } = props;
  const legal = props.readOnly ? [] : props.legalMoves;
  const position = JSON.stringify([view.phase, view.active, view.rolled, legal]);
  const [draft, setDraft] = useState<Draft | null>(null);
  const [opened, setOpened] = useState<{ position: string; card: Card | null }>({ position, card: null });
  const setCard = (card: Card | null) => setOpened({ position, card });
  // A question is void once the position has moved on, say by the turn timer. An explanation stays.
  const card = opened.position === position || !isQuestion(opened.card) ? opened.card : null;
  const lastPicked = useRef(0);
  const current =
    draft?.position === position ? draft : { choice: firstChoice(legal, props.guided), note: null };
  /** A review shows a move without offering it. */
  const exhibit = props.readOnly && !props.event ? hint : null;
  const choice = exhibit ? choiceFor(exhibit, view) : current.choice;

  function choose(next: Choice): void {
    if (next.kind === "die") lastPicked.current = next.index;
    playSound("tap");
    setDraft({ position, choice: next, note: null });
  }

  function remark(text: string): void {
    announce(text);
    setDraft({ position, choice, note: text });
  }

  function commit(move: string): void {
    setDraft(null);
    setCard(null);
    onMove(move);
  }

  /** Makes the move, but asks first if the player may not want what follows. */
  function attempt(move: string): void {
    if (bringsCat(view, move)) setCard({ kind: "hunt", move });
    else if (move === "end" && safeguardWarning(view)) setCard({ kind: "safeguard", move });
    else commit(move);
  }

  const advised = hint !== null && legal.includes(hint) ? hint : null;
  // Any other event may move the dice that the ghosts stand on.
  const plan = props.plan && (props.event === null || props.event.type === "place") ? props.plan : [];
  const marks = useMemo(() => marksOf(props.recent ?? [], view.players), [props.recent]);
  return {
    ...props,
    marks,
    plan,
    ghosts: comparedGhosts(plan, props.against ?? [], view),
    legal,
    position,
    choice,
    note: current.note,
    card,
    lastPicked,
    exhibit,
    hint: exhibit ?? advised,
    /** The control that the hand points at. */
    pointed: exhibit ? destination(exhibit, view) : advised && nextTap(advised, view, choice),
    targets: targetsOf(view, legal, choice),
    /** The outlook comes with a settled position, and still holds while a further die is placed. */
    foresees: view.phase === "place" && (props.event === null || props.event.type === "place"),
    choose,
    remark,
    commit,
    attempt,
    show: setCard,
  };
}

export type Play = ReturnType<typeof usePlayState>;

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error("This part belongs inside the Ratzzia board.");
  return play;
}

export function avatarOf({ seats }: Pick<Play, "seats">, seat: number): number {
  return seats[seat]?.avatar ?? seat;
}
