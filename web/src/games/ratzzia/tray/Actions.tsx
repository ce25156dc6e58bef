import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { classes, Icon, type IconName } from "../../../ui";
import { Die, Food } from "../art";
import { Control } from "../board/Control";
import { spot } from "../board/flights";
import { chosenFace, diceMove, NO_CHOICE, offers } from "../choice";
import { avatarOf, usePlay } from "../play";
import { describeMove } from "../words";

interface ActionProps {
  name: string;
  icon: IconName;
  kind?: "primary" | "go";
  /** Why it can't be used now. */
  refusal?: string | false;
  onTap: () => void;
  children: ComponentChildren;
}

function Action({ name, icon, kind, refusal, onTap, children }: ActionProps) {
  const { legal, guided, remark } = usePlay();
  const refuse = () => legal.length > 0 && refusal && remark(guided ? t("ratzzia.followHand") : refusal);
  return (
    <Control
      name={name}
      class={classes("button rz-action", !refusal && kind)}
      idle={!!refusal}
      onTap={refusal ? refuse : onTap}
    >
      <Icon name={icon} />
      {children}
    </Control>
  );
}

function Cancel() {
  const { choose } = usePlay();
  return (
    <Action name="cancel" icon="close" onTap={() => choose(NO_CHOICE)}>
      {t("ratzzia.cancel")}
    </Action>
  );
}

function End() {
  const { legal, attempt } = usePlay();
  return (
    <Action
      name="end"
      icon="check"
      kind="go"
      refusal={!legal.includes("end") && t("ratzzia.placeFirst")}
      onTap={() => attempt("end")}
    >
      {t("ratzzia.move.end")}
    </Action>
  );
}

/** Roll is never where End turn was, so that a finger which stays there throws for nobody. */
function Starting() {
  const { legal, choice, choose, commit } = usePlay();
  if (legal.includes("end")) return <End />;
  if (choice.kind === "retrieve") return legal.includes("roll") ? <Cancel /> : null;
  return (
    <>
      {legal.includes("roll") && (
        <Action name="roll" icon="dice" kind="primary" onTap={() => commit("roll")}>
          {t("ratzzia.move.roll")}
        </Action>
      )}
      {offers(legal, "retrieve").length > 0 && (
        <Action name="retrieve" icon="undo" onTap={() => choose({ kind: "retrieve" })}>
          {t("ratzzia.retrieve")}
        </Action>
      )}
    </>
  );
}

function Rerolling({ picked }: { picked: number[] }) {
  const { view, legal, commit } = usePlay();
  const move = diceMove(
    "reroll",
    picked.map((index) => view.rolled[index]),
  );
  return (
    <>
      <Cancel />
      <Action
        name="throw"
        icon="again"
        kind="primary"
        refusal={!legal.includes(move) && t("ratzzia.ask.reroll")}
        onTap={() => commit(move)}
      >
        {t("ratzzia.throw", { count: picked.length })}
      </Action>
    </>
  );
}

function CandyDie() {
  const play = usePlay();
  const { view, choice, choose, legal, remark } = play;
  const count = view.candy[view.active] ?? 0;
  if (!count) return null;
  const picked = choice.kind === "candy";
  const tap = () =>
    legal.length ? choose(picked ? NO_CHOICE : { kind: "candy" }) : remark(t("ratzzia.wild"));
  return (
    <Control
      name="candy"
      class="rz-slot"
      label={t("ratzzia.candyDie", { count })}
      pressed={picked}
      onTap={tap}
    >
      <span class="rz-piece" data-spot={spot.candy}>
        <Die face={null} avatar={avatarOf(play, view.active)} candy />
      </span>
      {count > 1 && <b class="rz-tag">{count}</b>}
    </Control>
  );
}

function Nudge({ move }: { move: string }) {
  const play = usePlay();
  return (
    <Control
      name={move}
      class="button rz-nudge"
      label={describeMove(move, play.view, play.seats)}
      onTap={() => play.commit(move)}
    >
      <Die face={Number(move.split(" ")[2])} avatar={avatarOf(play, play.view.active)} />
      <small>
        −1
        <Food />
      </small>
    </Control>
  );
}

function Placing() {
  const { view, legal, choice, choose } = usePlay();
  const picked = choice.kind === "die" ? [choice.index] : [];
  return (
    <>
      {offers(legal, `nudge ${chosenFace(view, choice)}`).map((move) => (
        <Nudge key={move} move={move} />
      ))}
      <Action
        name="reroll"
        icon="again"
        refusal={!offers(legal, "reroll").length && t("ratzzia.rerollOnce")}
        onTap={() => choose({ kind: "reroll", picked })}
      >
        {t("ratzzia.reroll")}
      </Action>
      <End />
    </>
  );
}

export function Actions() {
  const { view, choice, seats, legal, readOnly } = usePlay();
  const mine = legal.length > 0 || (!readOnly && seats[view.active]?.mine);
  const placing = view.phase === "place" && choice.kind !== "reroll";
  return (
    <div class="rz-actions" data-throw>
      {view.phase === "start" && <Starting />}
      {choice.kind === "reroll" && mine && <Rerolling picked={choice.picked} />}
      {placing && <CandyDie />}
      {placing && mine && <Placing />}
    </div>
  );
}
