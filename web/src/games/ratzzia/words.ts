/** Names, and sentences for events and moves. */
import { formatList, t } from "../../i18n";
import type { Seat } from "../contract";
import { columnName } from "./columnNames";
import type { Fortune } from "./recent/marks";
import { type Event, neighbour, type View } from "./view";

export { columnName };

export function nameOf(seats: readonly Seat[], seat: number): string {
  return seats[seat]?.name ?? "";
}

function faceList(faces: readonly (number | string)[]): string {
  return formatList(faces.map(String));
}

/** "Mia +3 and Ben +1". */
export function gainList(gains: readonly number[], seats: readonly Seat[]): string {
  return formatList(gains.flatMap((gain, seat) => (gain ? [`${nameOf(seats, seat)} +${gain}`] : [])));
}

export function describe(event: Event, view: View, seats: readonly Seat[]): string | null {
  if (event.type === "over") return null;
  const name = nameOf(seats, event.seat);
  const column = "column" in event && event.column ? columnName(view, event.column) : "";
  switch (event.type) {
    case "reroll":
      return t("ratzzia.event.reroll", { name, faces: faceList(event.faces) });
    case "dice":
      return t("ratzzia.event.dice", { name, faces: faceList(event.faces) });
    case "cat_due":
      return t("ratzzia.event.catDue", { name, face: event.face });
    case "place":
      return t("ratzzia.event.place", { name, column, face: event.face, candy: event.candy });
    case "nudge":
      return t("ratzzia.event.nudge", { name, face: event.face, to: event.to });
    case "hunt":
      return t("ratzzia.event.hunt");
    case "retrieve":
      return t("ratzzia.event.retrieve", { name, column, count: event.count });
    case "payout":
      if (!event.gains.some(Boolean)) return t("ratzzia.event.full", { column });
      return t("ratzzia.event.payout", { column, gains: gainList(event.gains, seats) });
    case "annie":
      return event.column ? t("ratzzia.event.annie", { column }) : t("ratzzia.event.annieHome");
    case "candy":
      if (event.source === null) return t("ratzzia.event.noCandy");
      if (event.source === "jar") return t("ratzzia.event.candy", { name });
      return t("ratzzia.event.take", { name, victim: nameOf(seats, event.source) });
    case "safeguard":
      if (!event.amount) return t("ratzzia.event.unsaved");
      return t("ratzzia.event.safeguard", { name, amount: event.amount });
    case "steal":
      return t("ratzzia.event.steal", { name, victim: nameOf(seats, event.victim), amount: event.amount });
    case "pass":
      return t("ratzzia.event.pass", { side: event.direction });
    default:
      return null;
  }
}

/** All that a family has lately lost, summed by power so that it fits the prompt. */
export function lossText(fortune: Fortune | undefined, seats: readonly Seat[]): string {
  const parts = ["steal", "pass", "candy"].flatMap((type) => {
    const losses = fortune?.losses.filter((loss) => loss.type === type) ?? [];
    const amount = losses.reduce((total, loss) => total + loss.amount, 0);
    const names = formatList([...new Set(losses.map(({ thief }) => nameOf(seats, thief)))]);
    return amount ? t(`ratzzia.lost.${type}`, { amount, names }) : [];
  });
  return parts.length ? t("ratzzia.lost", { losses: formatList(parts) }) : "";
}

export function describeMove(move: string, view: View, seats: readonly Seat[]): string {
  const [word, ...rest] = move.split(" ");
  const [first = "", second = ""] = rest;
  switch (word) {
    case "roll":
    case "end":
      return t(`ratzzia.move.${word}`);
    case "dice":
    case "reroll":
      return t(`ratzzia.move.${word}`, { faces: faceList(rest) });
    case "place":
    case "candy":
      return t(`ratzzia.move.${word}`, { face: first, column: columnName(view, second) });
    case "retrieve":
    case "annie":
      return t(`ratzzia.move.${word}`, { column: columnName(view, first) });
    case "take":
    case "steal":
      return t(`ratzzia.pick.${word}`, { name: nameOf(seats, Number(first)) });
    case "nudge":
      return t("ratzzia.move.nudge", { face: first, to: second });
    case "pass":
      return t("ratzzia.pick.pass", { name: nameOf(seats, neighbour(view, view.active, first)) });
    default:
      return move;
  }
}

/** Dice that go on one column in a row make one step. */
export function describePlan(plan: readonly string[], view: View, seats: readonly Seat[]): string[] {
  const moves = plan.map((move) => move.split(" "));
  let faces: string[] = [];
  return moves.flatMap(([word, face = "", id = ""], index) => {
    if (word !== "place") return describeMove(plan[index] ?? "", view, seats);
    faces.push(face);
    const [nextWord, , nextId] = moves[index + 1] ?? [];
    if (nextWord === word && nextId === id) return [];
    const step = t("ratzzia.move.place", { face: faceList(faces), column: columnName(view, id) });
    faces = [];
    return step;
  });
}

/** What a column asks for next. */
export function wantsText(view: View, id: string): string {
  return t("ratzzia.wants", { column: columnName(view, id), die: view.wants[id] ?? "full" });
}

export function familyText(view: View, seat: number): string {
  return t("ratzzia.family", {
    score: view.scores[seat],
    goal: view.board.goal,
    food: view.food[seat],
    dice: view.hand[seat],
    candy: view.candy[seat],
  });
}
