import { formatList, t } from "../../../i18n";
import { Button, classes, Page } from "../../../ui";
import { Cat, Food, PowerPicture, SpaceFace } from "../art";
import { columnName } from "../columnNames";
import { boardName, type SavedBoard } from "../savedBoards";
import { type BoardData, type Column, type Space, START_FOOD } from "./model";
import "./printout.css";

/** The tallest column that fits across a sheet of A4 or Letter. */
const TALLEST_ACROSS = 8;

/** The board for paper, with room for a 16 mm die on each space. */
export function Printout({ saved: { id, data } }: { saved: SavedBoard }) {
  const across = data.column.every(({ spaces }) => spaces.length <= TALLEST_ACROSS);
  return (
    <Page
      title={boardName(id)}
      back={`#/boards/${id}`}
      wide
      class={classes("printout", across && "across")}
      actions={
        <Button kind="primary" icon="print" onClick={() => window.print()}>
          {t("editor.print")}
        </Button>
      }
    >
      <p class="printout-help">{t("editor.printHelp")}</p>
      <section class="paper" aria-label={t("editor.board")}>
        {/* The columns come first: they can't be split, and what stood before them could be left alone on a sheet. */}
        <div class="paper-columns">
          {data.column.map((column, at) => (
            <PaperColumn
              key={at}
              column={column}
              name={columnName({ board: { columns: data.column } }, column.id.toLowerCase())}
            />
          ))}
        </div>
        <div class="paper-cat">
          <Cat mood="asleep" />
          {data.cat.spaces.map((space, at) => (
            <PaperSpace key={at} space={space} />
          ))}
        </div>
        <Caption name={boardName(id)} board={data} />
      </section>
    </Page>
  );
}

function Caption({ name, board }: { name: string; board: BoardData }) {
  const facts = [
    `${t("editor.goal")}: ${board.goal}`,
    `${t("editor.dice")}: ${board.dice}`,
    `${t("editor.candy")}: ${board.candy_dice}`,
    `${t("editor.startFood")}: ${formatList((board.start_food ?? START_FOOD).map(String))}`,
    ...(board.nudge ? [t("rules.nudge.title")] : []),
    t("editor.printCovered"),
  ];
  return (
    <div class="paper-caption">
      <p>
        <strong>{name}</strong> {facts.join(" · ")}
      </p>
      <span class="paper-ruler">50 mm</span>
    </div>
  );
}

function PaperColumn({ column: { power, food, spaces }, name }: { column: Column; name: string }) {
  return (
    <div class="paper-column">
      <div class="paper-head">
        {power && <PowerPicture power={power} />}
        <Portion food={food} />
        <span class="paper-name">{name}</span>
      </div>
      {[...spaces].reverse().map((space, at) => (
        <PaperSpace key={at} space={space} />
      ))}
    </div>
  );
}

function PaperSpace({ space: { die, food, players = 2 } }: { space: Space }) {
  return (
    <div class="paper-space">
      <SpaceFace die={die} />
      <Portion food={food} />
      {players > 2 && <span class="paper-players">{players}+</span>}
    </div>
  );
}

function Portion({ food }: { food?: number }) {
  return food ? (
    <span class="paper-food">
      <Food />
      {food}
    </span>
  ) : null;
}
