import { t } from "../../../i18n";
import { classes, Icon } from "../../../ui";
import { fitText, takers } from "../advice";
import { Die } from "../art";
import { Control } from "../board/Control";
import { spot } from "../board/flights";
import { rerolledBy } from "../board/ghosts";
import { times } from "../board/TopShelf";
import { control, leftOver, NO_CHOICE } from "../choice";
import { avatarOf, type Play, usePlay } from "../play";
import { beat } from "../timing";

function isPicked({ choice }: Play, index: number): boolean {
  return choice.kind === "reroll"
    ? choice.picked.includes(index)
    : choice.kind === "die" && choice.index === index;
}

function tap(play: Play, index: number): void {
  const { choice, choose, view } = play;
  const picked = isPicked(play, index);
  if (!play.legal.length || view.phase !== "place") play.remark(fitText(view, view.rolled[index]));
  else if (choice.kind !== "reroll") choose(picked ? NO_CHOICE : { kind: "die", index });
  else
    choose({
      ...choice,
      picked: picked ? choice.picked.filter((i) => i !== index) : [...choice.picked, index],
    });
}

/** The faces on show, and which of them are moving. A throw shows its result, tumbling in. */
function facesOnShow({ view, event }: Play): { faces: number[]; moving: boolean[] } {
  const after = event?.view.rolled ?? view.rolled;
  if (event?.type === "dice" || event?.type === "nudge")
    return { faces: after, moving: leftOver(after, view.rolled) };
  return { faces: view.rolled, moving: event?.type === "reroll" ? leftOver(view.rolled, after) : [] };
}

function Rolled() {
  const play = usePlay();
  const { view, event, choice, legal } = play;
  const { faces, moving } = facesOnShow(play);
  const kept = leftOver(faces, rerolledBy(play.plan));
  return faces.map((face, index) => {
    const useless = legal.length > 0 && choice.kind !== "reroll" && !takers(view, face).length;
    const motion = event?.type === "reroll" ? "shaking" : "tumbling";
    return (
      <Control
        key={index}
        name={control.die(index)}
        class={classes("rz-slot rz-rolled", useless && "useless", moving[index] && motion)}
        label={t("ratzzia.die", { face, useless })}
        style={moving[index] ? beat(play) : undefined}
        pressed={isPicked(play, index)}
        onTap={() => tap(play, index)}
      >
        <span class="rz-piece" data-spot={spot.rolled(index)} data-face={face}>
          <Die face={face} avatar={avatarOf(play, view.active)} />
        </span>
        {(choice.kind === "reroll" ? isPicked(play, index) : !kept[index]) && (
          <span class={classes("rz-tag", choice.kind !== "reroll" && "planned")}>
            <Icon name="again" />
          </span>
        )}
      </Control>
    );
  });
}

function Unthrown({ count, shaking }: { count: number; shaking: boolean }) {
  const play = usePlay();
  return times(count).map((index) => (
    <span key={index} class={classes("rz-slot", shaking && "shaking")}>
      <span class="rz-piece">
        <Die face={null} avatar={avatarOf(play, play.view.active)} />
      </span>
    </span>
  ));
}

function Contents() {
  const { view, event, legal, commit } = usePlay();
  if (view.phase === "place" || event?.type === "dice") return <Rolled />;
  if (view.phase === "dice") {
    return (
      <>
        <Rolled />
        <Unthrown count={view.rolling} shaking={event !== null} />
      </>
    );
  }
  if (view.phase !== "start") return null;
  const count = view.hand[view.active] ?? 0;
  const dice = <Unthrown count={count} shaking={event?.type === "roll"} />;
  if (!legal.includes("roll")) return dice;
  return (
    <button
      type="button"
      class="rz-handful"
      data-throw
      tabIndex={-1}
      aria-label={t("ratzzia.handful", { count })}
      onClick={() => commit("roll")}
    >
      {dice}
    </button>
  );
}

export function TrayDice() {
  return (
    <div class="rz-dice">
      <Contents />
    </div>
  );
}
