import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { classes, Icon } from "../../../ui";
import { Cat, Food, PowerPicture, SpaceFace } from "../art";
import {
  addColumn,
  addSpace,
  type Column,
  type Lane,
  type Space,
  type Spot,
  sameSpot,
  spacesOf,
} from "./model";
import type { Draft } from "./useDraft";
import { pressKey } from "./useDraft";
import { spotName, wantName } from "./words";

interface GridProps {
  draft: Draft;
  /** Where the engine found a problem. */
  fault: Spot | null;
}

/** The board with every space and column as a button. The arrow keys move the selection. */
export function BoardGrid({ draft, fault }: GridProps) {
  const { board, spot, edit, select } = draft;
  const grid = useRef<HTMLElement>(null);
  const byKey = useRef(false);
  useLayoutEffect(() => {
    const tile = grid.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (byKey.current) tile?.focus();
    byKey.current = false;
  });
  useLayoutEffect(() => {
    grid.current
      ?.querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [spot.lane, spot.space]);

  const onKeyDown = (event: KeyboardEvent) => {
    const onTile = event.target instanceof Element && event.target.matches(".tile");
    if (!onTile || event.ctrlKey || event.metaKey || event.altKey) return;
    byKey.current = pressKey(draft, event.key);
    if (byKey.current) event.preventDefault();
  };
  const newColumn = () => {
    edit(addColumn(board));
    select({ lane: board.column.length, space: 0 });
  };

  return (
    <section ref={grid} class="board-grid" aria-label={t("editor.board")} onKeyDown={onKeyDown}>
      <div class="board-grid-columns">
        {board.column.map((column, lane) => (
          <div key={lane} class={classes("lane", fault?.lane === lane && "faulty")}>
            <Spaces draft={draft} fault={fault} lane={lane} />
            <Head draft={draft} fault={fault} lane={lane} column={column} />
          </div>
        ))}
        <AddButton label={t("editor.addColumn")} onClick={newColumn} />
      </div>
      <div class={classes("lane cat", fault?.lane === "cat" && "faulty")}>
        <span class="lane-cat">
          <Cat mood={fault?.lane === "cat" ? "stirring" : "asleep"} />
        </span>
        <Spaces draft={draft} fault={fault} lane="cat" />
      </div>
    </section>
  );
}

function Spaces({ draft, fault, lane }: GridProps & { lane: Lane }) {
  const spaces = spacesOf(draft.board, lane);
  const add = () => {
    draft.edit(addSpace(draft.board, lane));
    draft.select({ lane, space: spaces.length });
  };
  return (
    <>
      {spaces.map((space, index) => (
        <Tile key={index} draft={draft} fault={fault} spot={{ lane, space: index }} about={aboutSpace(space)}>
          <SpaceFace die={space.die} />
          {space.food ? <FoodTag amount={space.food} /> : null}
          {(space.players ?? 0) > 2 && <span class="tag players">{space.players}+</span>}
        </Tile>
      ))}
      <AddButton label={t("editor.addSpace", { place: spotName({ lane, space: null }) })} onClick={add} />
    </>
  );
}

function aboutSpace({ die, food = 0, players = 2 }: Space): string {
  return t("editor.aboutSpace", { die: wantName(die), food, players });
}

function Head({ lane, column, ...grid }: GridProps & { lane: number; column: Column }) {
  const { id, name, power, food = 0 } = column;
  const about = t("editor.aboutColumn", {
    id: name || id,
    food,
    power: power ? t(`ratzzia.power.${power}`) : t("editor.noPower"),
  });
  return (
    <Tile {...grid} spot={{ lane, space: null }} about={about}>
      {power ? <PowerPicture power={power} /> : <Food class="plain-head" />}
      {food > 0 && <FoodTag amount={food} />}
    </Tile>
  );
}

function Tile({
  draft,
  fault,
  spot,
  about,
  children,
}: GridProps & { spot: Spot; about: string; children: ComponentChildren }) {
  const selected = sameSpot(draft.spot, spot);
  return (
    <button
      type="button"
      class={classes("tile", spot.space === null && "head")}
      aria-pressed={selected}
      tabIndex={selected ? 0 : -1}
      onClick={() => draft.select(spot)}
    >
      <span class="visually-hidden">{`${spotName(spot)}: ${about}`}</span>
      <span aria-hidden="true">{children}</span>
      {sameSpot(fault, spot) && (
        <span class="tag fault">
          <Icon name="warning" />
        </span>
      )}
    </button>
  );
}

function FoodTag({ amount }: { amount: number }) {
  return (
    <span class="tag food">
      <Food size="1.1em" />
      {amount}
    </span>
  );
}

function AddButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="add" aria-label={label} title={label} onClick={onClick}>
      <Icon name="plus" />
    </button>
  );
}
