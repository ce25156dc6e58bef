/** What the columns and the cat row have in common: their spaces, and what a tap on them does. */

import type { ComponentChildren, CSSProperties } from "preact";
import { playSound } from "../../../audio";
import { t } from "../../../i18n";
import { classes } from "../../../ui";
import { bringsCat, misfitText } from "../advice";
import { Die, SpaceFace } from "../art";
import { chosenFace, control } from "../choice";
import { avatarOf, type Play, usePlay } from "../play";
import { diceIn, spacesOf } from "../view";
import { columnName, describeMove, wantsText } from "../words";
import { Control } from "./Control";
import { spot } from "./flights";

interface SpaceProps {
  id: string;
  index: number;
  paired?: boolean;
  children?: ComponentChildren;
}

/** One space, with its die or its print. The next "=" space shows the number that it has come to want. */
export function Space({ id, index, paired, children }: SpaceProps) {
  const play = usePlay();
  const { view, choice, targets } = play;
  const dice = diceIn(view, id);
  const die = dice[index];
  const ghost = play.ghosts.get(id)?.[index - dice.length];
  const fresh = die && play.marks.fresh.get(id)?.[index];
  const next = index === dice.length;
  const print = (next && view.wants[id]) || spacesOf(view, id)[index]?.die || "any";
  const lit = targets.has(control.column(id));
  const inviting = lit && (view.phase === "annie" ? index === 0 : next && choice.kind !== "retrieve");
  const leaving = lit && choice.kind === "retrieve" && die?.seat === view.active;
  return (
    <span class={classes("rz-space", next && "next", (inviting || leaving) && "inviting")}>
      <SpaceFace die={print} paired={paired} />
      <span class={classes("rz-piece", fresh && "fresh")} data-spot={spot.space(id, index)}>
        {die && <Die face={die.face} avatar={avatarOf(play, die.seat)} candy={die.candy} />}
      </span>
      {ghost && (
        <span class={classes("rz-piece rz-ghost", ghost.differs)} data-face={ghost.face}>
          <Die face={ghost.face} avatar={avatarOf(play, ghost.seat)} candy={ghost.candy} />
        </span>
      )}
      {children}
    </span>
  );
}

function tap({ view, choice, targets, attempt, remark, show }: Play, id: string): void {
  const moves = targets.get(control.column(id)) ?? [];
  if (moves.length > 1) show({ kind: "face", moves });
  else if (moves[0]) attempt(moves[0]);
  else if (choice.kind === "die" || choice.kind === "candy") {
    playSound("nudge");
    remark(misfitText(view, id, chosenFace(view, choice)));
  } else show({ kind: "column", id });
}

function label({ view, seats, targets }: Play, id: string): string {
  const moves = targets.get(control.column(id)) ?? [];
  if (moves.length > 1) return t("ratzzia.candyOn", { column: columnName(view, id) });
  const filled = t("ratzzia.filled", { count: diceIn(view, id).length, spaces: spacesOf(view, id).length });
  return moves[0] ? `${describeMove(moves[0], view, seats)}. ${filled}` : `${wantsText(view, id)} ${filled}`;
}

interface Props {
  id: string;
  class: string;
  style?: CSSProperties;
  children: ComponentChildren;
}

/** The whole column is the button, so it stays easy to hit however small its spaces are. */
export function SpacesButton({ id, style, children, ...rest }: Props) {
  const play = usePlay();
  const dangerous = play.targets.get(control.column(id))?.some((move) => bringsCat(play.view, move));
  return (
    <Control
      name={control.column(id)}
      class={classes(rest.class, dangerous && "dangerous")}
      style={style}
      label={label(play, id)}
      onTap={() => tap(play, id)}
    >
      {children}
    </Control>
  );
}
