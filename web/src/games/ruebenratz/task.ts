/** What the table is asking of this device's player, in terms of things to tap. */
import { t } from "../../i18n";
import { SQUARES, stepsClockwise } from "./board/squares";
import { type Props, total, type View } from "./view";
import { describeMove, nameOf, pictureOn } from "./words";

/** A card that it is right to tap. */
export interface Target {
  square: number;
  /** Goes before the card's description for a screen reader; empty when that would give the answer away. */
  label: string;
  /** The move that the tap makes or leads to. */
  move?: string;
  /** How far clockwise it lies from the card that has just been turned. */
  count?: number;
}

export interface Task {
  kind: "flip" | "throw" | "faces" | "hop" | "count" | "stalk" | "find";
  prompt: string;
  /** For a tap on any other card. */
  nudge: string;
  targets: Target[];
  /** Whether the targets shine. They don't while the child is working them out. */
  lit: boolean;
}

export interface Progress {
  /** The squares hopped by hand so far; null unless the player counts their own hops. */
  walked: readonly number[] | null;
  /** The card that the player is looking for, if any. */
  sought: number | null;
}

export function currentTask(props: Props, { walked, sought }: Progress): Task | null {
  if (props.readOnly) return null;
  if (sought !== null) return findTask(props, sought);
  if (props.chance?.word === "stalk") {
    return stalkTask(props, props.chance.options);
  }
  const name = nameOf(props.seats, props.view.active);
  if (props.chance) {
    const key = props.seats[props.view.active]?.mine ? "ruebenratz.ask.faces" : "ruebenratz.ask.facesFor";
    return diceTask("faces", t(key, { count: props.chance.count, name }));
  }
  if (props.legalMoves.length === 0) return null;
  switch (props.view.phase) {
    case "flip":
      return flipTask(props, name);
    case "hop":
      return walked ? countTask(props, walked) : hopTask(props);
    default:
      return diceTask(
        "throw",
        t(props.view.again ? "ruebenratz.ask.again" : "ruebenratz.ask.throw", { name }),
      );
  }
}

function diceTask(kind: Task["kind"], prompt: string): Task {
  return { kind, prompt, nudge: t("ruebenratz.nudge.dice"), targets: [], lit: false };
}

function flipTask({ view, legalMoves, realDice }: Props, name: string): Task {
  const prompt = t(realDice ? "ruebenratz.ask.layOut" : "ruebenratz.ask.flip", { name });
  const targets = legalMoves.map((move) => ({
    square: Number(move.split(" ")[1]),
    label: describeMove(move, view),
    move,
  }));
  return { kind: "flip", prompt, nudge: t("ruebenratz.nudge.shining"), targets, lit: true };
}

/**
 * In a short game or with a head start, a real card may show a picture that lies face down. The cards that were
 * turned beforehand are known by their backs, which lead round in a circle.
 */
function beganWithTurnedCards({ cards }: View): boolean {
  const back = (square: number | null) => {
    const card = cards[square ?? -1];
    return card && !card.yellow ? card.picture : null;
  };
  return SQUARES.some((start) => {
    let square = back(start);
    for (let step = 0; step < SQUARES.length && square !== start; step++) square = back(square);
    return square === start;
  });
}

/** The real cards have other pictures, in another order. What the two rings share is the count between cards. */
function stalkTask({ view }: Props, squares: readonly number[]): Task {
  const turned = view.cards.findIndex(({ picture }) => picture === null);
  const targets = squares.map((square) => {
    const [move, count] = [`stalk ${square}`, stepsClockwise(turned, square)];
    return {
      square,
      move,
      count,
      label: `${t("ruebenratz.counted", { count })} ${describeMove(move, view)}`,
    };
  });
  const nudge = t("ruebenratz.nudge.shining");
  const prompt = t(beganWithTurnedCards(view) ? "ruebenratz.ask.stalkShort" : "ruebenratz.ask.stalk");
  return { kind: "stalk", prompt, nudge, targets, lit: true };
}

function hopTask({ view, legalMoves }: Props): Task {
  const targets = legalMoves.flatMap((move) => {
    const square = view.hops[move]?.at(-1);
    return square === undefined ? [] : [{ square, label: describeMove(move, view), move }];
  });
  const prompt = t("ruebenratz.ask.hop", { count: total(view.dice) });
  return { kind: "hop", prompt, nudge: t("ruebenratz.nudge.shining"), targets, lit: true };
}

function countTask({ view, legalMoves }: Props, walked: readonly number[]): Task {
  const targets = legalMoves.flatMap((move) => {
    const path = view.hops[move] ?? [];
    const square = path[walked.length];
    if (square === undefined || walked.some((step, index) => step !== path[index])) return [];
    const label = t("ruebenratz.move.step", { number: walked.length + 1, direction: move.split(" ")[1] });
    return [{ square, label, move }];
  });
  const prompt = t("ruebenratz.ask.count", { count: total(view.dice) });
  return { kind: "count", prompt, nudge: t("ruebenratz.nudge.count"), targets, lit: walked.length === 0 };
}

function findTask({ view }: Props, square: number): Task {
  const picture = pictureOn(view, square);
  return {
    kind: "find",
    prompt: t("ruebenratz.ask.find", { picture }),
    nudge: t("ruebenratz.nudge.find", { picture }),
    targets: [{ square, label: "" }],
    lit: false,
  };
}

/** The number of hops to each square on the way to a target, or already hopped by hand. */
export function hopNumbers({ view }: Props, task: Task | null, walked: readonly number[]): number[] {
  if (task?.kind === "stalk")
    return SQUARES.map((square) => task.targets.find((target) => target.square === square)?.count ?? 0);
  const paths = task?.kind === "hop" ? task.targets.map(({ move }) => view.hops[move ?? ""] ?? []) : [walked];
  return SQUARES.map((square) => Math.max(0, ...paths.map((path) => path.indexOf(square) + 1)));
}
