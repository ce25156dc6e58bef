/** The cards that explain a part of the board, or ask before a move. */

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { Button, Dialog } from "../../../ui";
import { safeguardWarning } from "../advice";
import { Cat, Die, Food, Mouse, PowerPicture, SpaceFace } from "../art";
import { avatarOf, usePlay } from "../play";
import { CAT, columnOf, diceIn, spacesOf } from "../view";
import { columnName, describeMove, familyText, lossText, nameOf, wantsText } from "../words";
import { ColumnPicture } from "./Column";
import { FoodHeap } from "./Families";
import { catMood } from "./TopShelf";

interface SheetProps {
  title: string;
  picture: ComponentChildren;
  text: string;
  children?: ComponentChildren;
}

function Sheet({ title, picture, text, children }: SheetProps) {
  const { show } = usePlay();
  return (
    <Dialog title={title} class="rz-card" onClose={() => show(null)}>
      <div class="rz-card-lead">
        <span>{picture}</span>
        <p>{text}</p>
      </div>
      {children}
    </Dialog>
  );
}

/** The spaces in the order in which they fill, each with its die and its food. */
function SpaceList({ id }: { id: string }) {
  const play = usePlay();
  const dice = diceIn(play.view, id);
  return (
    <ol class={id === CAT ? "rz-card-spaces" : "rz-card-spaces upward"}>
      {spacesOf(play.view, id).map(({ die: print, food = 0 }, index) => {
        const die = dice[index];
        const contents = die
          ? t("ratzzia.space.taken", { name: nameOf(play.seats, die.seat), face: die.face, candy: die.candy })
          : t("ratzzia.space.empty", { die: print === "=" ? "same" : print });
        return (
          <li key={index}>
            {die ? (
              <Die face={die.face} avatar={avatarOf(play, die.seat)} candy={die.candy} />
            ) : (
              <SpaceFace die={print} />
            )}
            <span>{contents}</span>
            {food > 0 && (
              <b>
                {t("ratzzia.space.food", { food })}
                <Food />
              </b>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function ColumnCard({ id }: { id: string }) {
  const { view, seats, legal, commit } = usePlay();
  const column = columnOf(view, id);
  const retrieve = `retrieve ${id}`;
  return (
    <Sheet
      title={columnName(view, id)}
      picture={column ? <ColumnPicture column={column} view={view} /> : <Cat mood={catMood(view)} />}
      text={t(`ratzzia.explain.${column ? (column.power ?? "plain") : "cat"}`)}
    >
      <p>
        <b>{wantsText(view, id)}</b> {column && t("ratzzia.explain.payout", { food: column.food })}
      </p>
      <SpaceList id={id} />
      {legal.includes(retrieve) && (
        <Button icon="undo" onClick={() => commit(retrieve)}>
          {describeMove(retrieve, view, seats)}
        </Button>
      )}
    </Sheet>
  );
}

function FamilyCard({ seat }: { seat: number }) {
  const play = usePlay();
  const { view, seats } = play;
  const thefts = lossText(play.marks.fortunes[seat], seats);
  return (
    <Sheet
      title={nameOf(seats, seat)}
      picture={<Mouse avatar={avatarOf(play, seat)} />}
      text={familyText(view, seat)}
    >
      {thefts && (
        <p>
          <b>{thefts}</b>
        </p>
      )}
      <FoodHeap amount={view.food[seat] ?? 0} />
      <p>{t("ratzzia.explain.food", { goal: view.board.goal })}</p>
    </Sheet>
  );
}

function FaceCard({ moves }: { moves: string[] }) {
  const play = usePlay();
  return (
    <Sheet title={t("ratzzia.ask.face")} picture={<Die face={null} candy />} text={t("ratzzia.wild")}>
      <div class="rz-card-faces">
        {moves.map((move) => (
          <Button
            key={move}
            kind={move === play.hint ? "go" : "quiet"}
            label={describeMove(move, play.view, play.seats)}
            onClick={() => play.attempt(move)}
          >
            <Die face={Number(move.split(" ")[1])} avatar={avatarOf(play, play.view.active)} candy />
          </Button>
        ))}
      </div>
    </Sheet>
  );
}

function WarningCard({ kind, move }: { kind: "hunt" | "safeguard"; move: string }) {
  const { view, show, commit } = usePlay();
  const hunt = kind === "hunt";
  return (
    <Sheet
      title={hunt ? t("ratzzia.warn.huntTitle") : t("ratzzia.power.safeguard")}
      picture={hunt ? <Cat mood="stirring" /> : <PowerPicture power="safeguard" />}
      text={hunt ? t("ratzzia.warn.hunt") : (safeguardWarning(view) ?? "")}
    >
      <div class="row rz-card-answers">
        <Button onClick={() => show(null)}>{t("ratzzia.cancel")}</Button>
        <Button kind="danger" onClick={() => commit(move)}>
          {hunt ? t("ratzzia.warn.wake") : t("ratzzia.warn.endAnyway")}
        </Button>
      </div>
    </Sheet>
  );
}

export function Cards() {
  const { card, view } = usePlay();
  switch (card?.kind) {
    case "column":
      return <ColumnCard id={card.id} />;
    case "family":
      return <FamilyCard seat={card.seat} />;
    case "jar":
      return (
        <Sheet
          title={t("ratzzia.jar", { count: view.jar })}
          picture={<PowerPicture power="candy" />}
          text={t("ratzzia.explain.jar")}
        />
      );
    case "face":
      return <FaceCard moves={card.moves} />;
    case "hunt":
    case "safeguard":
      return <WarningCard kind={card.kind} move={card.move} />;
    default:
      return null;
  }
}
