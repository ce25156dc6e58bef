/** A plan, drawn as the dice that it would put on the board. */
import { CAT, diceIn, type PlacedDie, type View } from "../view";

/** By column, the dice that would go on its next spaces. A hunt clears the board, so they stop there. */
export function ghostsOf(plan: readonly string[], view: View): Map<string, PlacedDie[]> {
  const ghosts = new Map<string, PlacedDie[]>();
  for (const move of plan) {
    const [word, face, id = ""] = move.split(" ");
    if (word !== "place" && word !== "candy") continue;
    const dice = [
      ...(ghosts.get(id) ?? []),
      { seat: view.active, face: Number(face), candy: word === "candy" },
    ];
    ghosts.set(id, dice);
    if (id === CAT && diceIn(view, CAT).length + dice.length >= view.board.cat.length) break;
  }
  return ghosts;
}

export interface Ghost extends PlacedDie {
  /** `extra` is only in the plan on show, and `missing` only in the other one. */
  differs?: "extra" | "missing";
}

/** A plan's dice, and where it has none, those of the plan that it is compared with. */
export function comparedGhosts(plan: readonly string[], against: readonly string[], view: View) {
  const ghosts: Map<string, Ghost[]> = ghostsOf(plan, view);
  if (plan.length === 0 || against.length === 0) return ghosts;
  const others = ghostsOf(against, view);
  for (const id of new Set([...ghosts.keys(), ...others.keys()])) {
    const [ours = [], theirs = []] = [ghosts.get(id), others.get(id)];
    const isShared = (die: Ghost, at: number) =>
      theirs[at]?.face === die.face && theirs[at].candy === die.candy;
    ghosts.set(id, [
      ...ours.map((die, at): Ghost => (isShared(die, at) ? die : { ...die, differs: "extra" })),
      ...theirs.slice(ours.length).map((die): Ghost => ({ ...die, differs: "missing" })),
    ]);
  }
  return ghosts;
}

/** The faces that the plan throws again. */
export function rerolledBy(plan: readonly string[]): number[] {
  const [word, ...faces] = plan[0]?.split(" ") ?? [];
  return word === "reroll" ? faces.map(Number) : [];
}
