/** Turns the legal moves into things to tap. A choice is the half-made move in the player's paw. */
import { neighbour, type View } from "./view";

export type Choice =
  | { kind: "none" | "candy" | "retrieve" }
  | { kind: "die"; index: number }
  | { kind: "reroll"; picked: number[] };

export const NO_CHOICE: Choice = { kind: "none" };

/** The `data-control` names of the board's buttons. A button that makes one move is named by that move. */
export const control = {
  column: (id: string) => `column ${id}`,
  family: (seat: number) => `family ${seat}`,
  die: (index: number) => `die ${index}`,
};

export function offers(legal: readonly string[], start: string): string[] {
  return legal.filter((move) => move.startsWith(`${start} `));
}

export function chosenFace(view: View, choice: Choice): number | undefined {
  return choice.kind === "die" ? view.rolled[choice.index] : undefined;
}

export function diceMove(word: string, faces: readonly (number | undefined)[]): string {
  return [word, ...[...faces].sort()].join(" ");
}

/** The column or family on which a move lands. */
export function destination(move: string, view: View): string | null {
  const [word, first = "", second = ""] = move.split(" ");
  if (word === "place" || word === "candy") return control.column(second);
  if (word === "retrieve" || word === "annie") return control.column(first);
  if (word === "take" || word === "steal") return control.family(Number(first));
  return word === "pass" ? control.family(neighbour(view, view.active, first)) : null;
}

function movesInReach(view: View, legal: readonly string[], choice: Choice): readonly string[] {
  if (choice.kind === "die") return offers(legal, `place ${chosenFace(view, choice)}`);
  if (choice.kind === "candy" || choice.kind === "retrieve") return offers(legal, choice.kind);
  return view.phase === "start" || view.phase === "place" ? [] : legal;
}

/** The columns and families that light up, each with the moves that a tap on it can mean. */
export function targetsOf(view: View, legal: readonly string[], choice: Choice): Map<string, string[]> {
  const targets = new Map<string, string[]>();
  for (const move of movesInReach(view, legal, choice)) {
    const target = destination(move, view);
    if (target) targets.set(target, [...(targets.get(target) ?? []), move]);
  }
  return targets;
}

/** For each face, whether it is left over once `others` are matched off. */
export function leftOver(faces: readonly number[], others: readonly (number | undefined)[]): boolean[] {
  const unmatched = [...others];
  return faces.map((face) => {
    const match = unmatched.indexOf(face);
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
}

function nextForReroll(wanted: number[], view: View, picked: number[]): string {
  const faces = picked.map((index) => view.rolled[index] ?? 0);
  const extra = picked[leftOver(faces, wanted).indexOf(true)];
  if (extra !== undefined) return control.die(extra);
  const missing = wanted[leftOver(wanted, faces).indexOf(true)];
  if (missing === undefined) return "throw";
  return control.die(view.rolled.findIndex((face, index) => face === missing && !picked.includes(index)));
}

/** The choice from which one more tap makes the move, for showing it where nothing can be played. */
export function choiceFor(move: string, view: View): Choice {
  const [word, ...rest] = move.split(" ");
  const faces = rest.map(Number);
  if (word === "candy") return { kind: "candy" };
  if (word === "place" || word === "nudge") return { kind: "die", index: view.rolled.indexOf(faces[0] ?? 0) };
  if (word !== "reroll") return NO_CHOICE;
  return {
    kind: "reroll",
    picked: leftOver(view.rolled, faces).flatMap((kept, index) => (kept ? [] : [index])),
  };
}

/** The button to tap next on the way to a move. */
export function nextTap(move: string, view: View, choice: Choice): string | null {
  const [word, ...rest] = move.split(" ");
  const face = Number(rest[0]);
  if (word === "reroll")
    return choice.kind === "reroll" ? nextForReroll(rest.map(Number), view, choice.picked) : word;
  if (choice.kind === "reroll" || (choice.kind === "retrieve" && word === "roll")) return "cancel";
  if ((word === "place" || word === "nudge") && chosenFace(view, choice) !== face) {
    return control.die(view.rolled.indexOf(face));
  }
  if ((word === "candy" || word === "retrieve") && choice.kind !== word) return word;
  return destination(move, view) ?? move;
}
